title: A creature attacks a question mark
why: What is attacked is a player or an object.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/player-gets-poison
