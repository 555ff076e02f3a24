title: Mana is added for someone who is not in the game
why: Only the two players have mana pools.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [30]
check: 1
twin: 0006/3-adding/valid/forest-adds-green
