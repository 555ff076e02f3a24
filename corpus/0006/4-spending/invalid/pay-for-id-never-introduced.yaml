title: Mana is paid for an ID that no line introduces
why: 'The object after cost: must exist in the record.'
requirements: [pay-event-form]
rules: ['106.4', '107.4']
expect: invalid
lines: [33]
check: 5
twin: 0006/4-spending/valid/mana-made-before-cast
