title: Mana is paid with no cause
why: A payment says what it paid for.
requirements: [pay-event-form]
rules: ['106.4', '107.4']
expect: invalid
lines: [33]
check: 5
twin: 0006/4-spending/valid/mana-made-before-cast
