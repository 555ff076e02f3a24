title: An ID is only a hash sign
why: An ID has a number.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/5-causes/valid/equipment-attached-by-its-ability
