title: Sol Ring adds a generic number
why: A number is a kind of cost, not a type of mana.
requirements: [add-event-form]
rules: ['106.1', '106.10', '107.4']
expect: invalid
lines: [30]
check: 1
twin: 0006/3-adding/valid/sol-ring-adds-two-colourless
