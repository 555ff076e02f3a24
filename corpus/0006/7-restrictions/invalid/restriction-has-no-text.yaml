title: A restriction has neither text nor a question mark
why: The keyword alone is not a flag. An unreported restriction is written with a question mark.
requirements: [restriction-form]
rules: ['106.6']
expect: invalid
lines: [31]
check: 1
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
