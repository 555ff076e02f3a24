title: The same {G} is lost twice
why: The first line has already emptied the pool.
requirements: [lose-only-unspent]
rules: ['106.4']
expect: invalid
lines: [35]
check: 11
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
