title: '{R}{G} is lost from a pool that holds only {G}'
why: Each type of mana on the line must be in the pool.
requirements: [lose-only-unspent]
rules: ['106.4']
expect: invalid
lines: [34]
check: 11
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
