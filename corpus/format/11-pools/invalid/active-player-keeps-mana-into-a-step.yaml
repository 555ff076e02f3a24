title: The active player's pool is not empty when a step begins
why: A step line does not empty a pool; PlayerA's blue mana needs a lose-mana line.
requirements: [pool-empty-at-step]
expect: invalid
lines: [36]
check: 11
twin: format/11-pools/valid/both-players-lose-their-mana
