title: A restriction stands before the mana
why: The mana comes directly after the verb, and the restriction after it.
requirements: [restriction-form]
rules: ['106.6']
expect: invalid
lines: [31]
check: 1
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
