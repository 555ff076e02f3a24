title: A damage line has no amount
why: The amount is required.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/player-gets-poison
