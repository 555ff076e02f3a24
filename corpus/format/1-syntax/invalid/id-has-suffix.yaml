title: An ID has characters after it
why: The whole token has to have the form, not just its start.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/5-causes/valid/equipment-attached-by-its-ability
