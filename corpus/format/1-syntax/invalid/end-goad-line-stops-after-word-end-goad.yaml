title: An end-goad line stops after the word end-goad
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/5-causes/valid/goad-ends-and-a-land-untaps
