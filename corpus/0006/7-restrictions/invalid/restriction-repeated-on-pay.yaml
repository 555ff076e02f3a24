title: A restriction is repeated on the pay line
why: The restriction belongs to the event that adds the mana; a payment cannot carry one.
requirements: [restriction-form]
rules: ['106.6']
expect: invalid
lines: [33]
check: 1
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
