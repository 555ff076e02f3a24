title: A spell is cast from another place outside the game
why: Two places outside the game are two zones.
requirements: [moves-from-current-zone]
expect: invalid
lines: [32]
check: 9
twin: format/9-zones/valid/spell-is-cast-from-outside-game
