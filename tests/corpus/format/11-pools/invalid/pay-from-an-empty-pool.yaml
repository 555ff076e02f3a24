title: A player pays with nothing in their pool
why: No line added the mana.
requirements: [pool-holds-mana]
expect: invalid
lines: [31]
check: 11
twin: format/11-pools/valid/second-player-pays-from-their-own-pool
