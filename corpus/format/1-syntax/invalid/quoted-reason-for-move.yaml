title: A reason for a move is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/9-zones/valid/card-drawn-from-the-library
