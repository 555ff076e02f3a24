title: A restriction stands after the cause
why: The restriction is part of the statement, so it comes before the cause.
requirements: [restriction-form]
rules: ['106.6']
expect: invalid
lines: [31]
check: 1
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
