title: A third player pays mana
why: Check 11 reads this player's pool, and has to cope when there is none.
requirements: [known-players]
expect: invalid
lines: [38]
check: 1
twin: format/11-pools/valid/pool-paid-out-exactly
