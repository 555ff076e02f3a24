title: Only the first of two Eldrazi Temples marks its mana
why: A restriction does not carry over from an earlier line with the same ability text.
requirements: [restriction-recorded]
rules: ['106.6']
cards: [Eldrazi Temple, Thought-Knot Seer]
expect: invalid
lines: [35, 37]
twin: 0006/7-restrictions/valid/two-temples-each-mark-their-mana
