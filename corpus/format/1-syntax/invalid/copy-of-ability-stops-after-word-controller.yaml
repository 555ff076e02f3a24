title: A copy of an ability stops after the word controller
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/5-causes/valid/ability-copied-by-an-ability
