title: A restriction's text follows the mana with no keyword
why: A string after the mana means nothing unless the keyword introduces it.
requirements: [restriction-form]
rules: ['106.6']
expect: invalid
lines: [31]
check: 1
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
