title: Mana is lost with its owner as the cause
why: A player cannot throw mana away. Passing priority leads to the loss, but the rule causes it.
requirements: [lose-cause]
rules: ['106.4']
expect: invalid
lines: [34]
twin: 0006/6-losing/valid/unspent-mana-lost-after-both-pass
