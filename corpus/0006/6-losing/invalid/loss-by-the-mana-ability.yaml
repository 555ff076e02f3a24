title: Mana is lost to the ability that made it
why: A mana ability is a proper cause for adding mana, but not for losing it.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [34]
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
