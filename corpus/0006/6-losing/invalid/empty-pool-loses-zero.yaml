title: An empty pool is recorded as losing {0}
why: With nothing unspent there is no line at all, and {0} is not mana.
requirements: [lose-event-form]
rules: ['106.4']
expect: invalid
lines: [42]
check: 1
twin: 0006/6-losing/valid/no-line-when-all-mana-is-spent
