title: Mana is lost to the land that made it
why: A permanent is not a resolving spell or ability, so it cannot cause the loss.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [34]
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
