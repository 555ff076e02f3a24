title: A game event is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/5-causes/valid/night-turns-to-day
