title: A copy of an ability stops after the word in
why: The line needs the word stack next.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/5-causes/valid/ability-copied-by-an-ability
