title: A look line stops after the word look
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/5-causes/valid/trigger-looks-reveals-and-transforms
