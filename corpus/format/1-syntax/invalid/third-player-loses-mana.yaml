title: A third player loses mana
why: Check 11 reads this player's pool, and has to cope when there is none.
requirements: [known-players]
expect: invalid
lines: [35]
check: 1
twin: format/11-pools/valid/both-players-lose-their-mana
