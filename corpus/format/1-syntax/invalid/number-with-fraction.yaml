title: An amount of damage has a fraction
why: Numbers are whole.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/player-gets-poison
