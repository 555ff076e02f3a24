title: A land is the cause of mana in a record with partial mana
why: The tag excuses missing lines, not a wrong cause on a line that is there.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [31]
twin: 0006/3-adding/valid/add-under-partial-mana
