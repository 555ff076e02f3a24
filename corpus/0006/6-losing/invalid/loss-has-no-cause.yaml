title: A lose-mana line has no cause
why: The rule that empties the pool must be named; it is not implied.
requirements: [lose-event-form]
rules: ['106.4']
expect: invalid
lines: [34]
check: 5
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
