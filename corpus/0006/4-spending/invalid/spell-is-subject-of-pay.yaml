title: A spell stands in the player's place on a pay line
why: Mana leaves a player's pool, so the line's subject is a player.
requirements: [pay-event-form]
rules: ['106.4', '107.4']
expect: invalid
lines: [33]
check: 1
twin: 0006/4-spending/valid/mana-made-before-cast
