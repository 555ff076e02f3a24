title: A player loses the same mana twice
why: The first lose-mana line empties the pool.
requirements: [pool-holds-mana]
expect: invalid
lines: [37]
check: 11
twin: format/11-pools/valid/both-players-lose-their-mana
