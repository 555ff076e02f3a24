title: A restriction's text is a bare word
why: The text is a quoted string, even when it is one word long.
requirements: [restriction-form]
rules: ['106.6']
expect: invalid
lines: [31]
check: 1
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
