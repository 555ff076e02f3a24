title: A new ID is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/18-types/valid/hidden-card-on-the-battlefield
