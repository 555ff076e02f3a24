title: An ID is negative
why: An ID counts up from 1.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/5-causes/valid/equipment-attached-by-its-ability
