title: A poison count is negative
why: Only life, power and toughness are signed.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/player-gets-poison
