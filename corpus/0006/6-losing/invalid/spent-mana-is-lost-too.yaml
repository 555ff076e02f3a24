title: Mana that paid for Grizzly Bears is also recorded as lost
why: A payment takes mana out of the pool, so it is no longer there to lose.
requirements: [lose-only-unspent]
rules: ['106.4']
expect: invalid
lines: [42]
check: 11
twin: 0006/6-losing/valid/no-line-when-all-mana-is-spent
