title: Added symbols have a space between them
why: The mana is one token, however many symbols it has.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [30]
check: 1
twin: 0006/3-adding/valid/sol-ring-adds-two-colourless
