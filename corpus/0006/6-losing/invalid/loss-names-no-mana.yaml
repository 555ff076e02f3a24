title: A lose-mana line does not say what was lost
why: The line lists the mana; there is no form that means the whole pool.
requirements: [lose-event-form]
rules: ['106.4']
expect: invalid
lines: [34]
check: 1
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
