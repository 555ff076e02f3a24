title: An object entry stops after the word with
why: The line needs an ID next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/5-causes/valid/cast-caused-by-an-ability
