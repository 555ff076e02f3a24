title: A copy of an ability stops after its player
why: The line needs the word in next.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/5-causes/valid/ability-copied-by-an-ability
