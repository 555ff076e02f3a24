title: A payment comes before the line that adds its mana
why: The mana must be in the pool at the pay line.
requirements: [pool-holds-mana]
expect: invalid
lines: [31]
check: 11
twin: format/11-pools/valid/second-player-pays-from-their-own-pool
