title: A player loses a type of mana that only the other pool holds
why: PlayerA has blue mana; the black is PlayerB's.
requirements: [pool-holds-mana]
expect: invalid
lines: [35]
check: 11
twin: format/11-pools/valid/both-players-lose-their-mana
