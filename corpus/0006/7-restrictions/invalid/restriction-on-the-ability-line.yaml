title: A restriction is written on the line that creates the ability
why: It belongs to the mana that is added, and the ability's line has no place for it.
requirements: [restriction-form]
rules: ['106.6']
expect: invalid
lines: [29]
check: 1
twin: 0006/7-restrictions/valid/workshop-mana-marked-where-added
