title: A land stands in the player's place on an add line
why: Mana goes to a player, so the line's subject is never an object.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [30]
check: 1
twin: 0006/3-adding/valid/forest-adds-green
