title: A player pays mana that is in the other player's pool
why: The green mana was added for PlayerA, so PlayerB cannot spend it.
requirements: [pool-holds-mana]
expect: invalid
lines: [34]
check: 11
twin: format/11-pools/valid/second-player-pays-from-their-own-pool
