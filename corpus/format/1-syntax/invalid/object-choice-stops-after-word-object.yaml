title: An object choice stops after the word object
why: The line needs an object next.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/5-causes/valid/choice-made-by-the-controller
