title: A pt of none is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/10-old-values/valid/current-types-unknown
