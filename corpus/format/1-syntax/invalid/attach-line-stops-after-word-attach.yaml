title: An attach line stops after the word attach
why: The line needs an object next.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/5-causes/valid/equipment-attached-by-its-ability
