title: Added mana is a lowercase symbol
why: The six mana symbols use capital letters only.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [30]
check: 1
twin: 0006/3-adding/valid/forest-adds-green
