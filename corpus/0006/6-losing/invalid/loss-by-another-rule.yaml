title: Mana is lost to the cleanup rule
why: Only one of the format's rule causes empties a pool, and it is empty-pool.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [34]
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
