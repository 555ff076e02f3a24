title: A variable amount of mana is added as X
why: The record gives the mana that was made, never a placeholder.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: invalid
lines: [33]
check: 1
twin: 0006/3-adding/valid/priest-adds-counted-amount
