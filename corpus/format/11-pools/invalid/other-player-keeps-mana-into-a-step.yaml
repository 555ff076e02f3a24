title: The other player's pool is not empty when a step begins
why: Both pools are checked, not only that of the player whose turn it is.
requirements: [pool-empty-at-step]
expect: invalid
lines: [36]
check: 11
twin: format/11-pools/valid/both-players-lose-their-mana
