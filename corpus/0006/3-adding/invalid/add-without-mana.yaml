title: An add line names no mana
why: An add line holds at least one symbol.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [31]
check: 1
twin: 0006/3-adding/valid/cradle-adds-nothing
