title: Gaea's Cradle adds a zero symbol
why: Zero is a cost. When no mana is made, the line is left out.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [31]
check: 1
twin: 0006/3-adding/valid/cradle-adds-nothing
