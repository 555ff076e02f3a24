title: An object's choose line has an ID as its cause
why: The only cause that an object's choose line allows is the player who chose, which rules out an ID.
requirements: [cause-form]
expect: invalid
lines: [31]
check: 5
twin: format/5-causes/valid/choice-made-by-the-opponent
