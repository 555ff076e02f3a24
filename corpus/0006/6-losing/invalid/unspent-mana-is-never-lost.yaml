title: An unspent {G} has no lose-mana line
why: A step line does not empty the pool by itself. The loss must be written.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: invalid
lines: [34]
check: 11
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
