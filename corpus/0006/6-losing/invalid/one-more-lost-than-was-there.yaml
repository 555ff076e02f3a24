title: Two {G} are lost from a pool that holds one
why: The amount lost cannot exceed what is in the pool.
requirements: [lose-only-unspent]
rules: ['106.4']
expect: invalid
lines: [34]
check: 11
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
