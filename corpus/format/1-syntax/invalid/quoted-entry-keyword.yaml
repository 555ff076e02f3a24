title: An entry keyword is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/5-causes/valid/day-turns-to-night
