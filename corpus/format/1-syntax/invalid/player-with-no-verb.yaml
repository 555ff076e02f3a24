title: An event holds only a player
why: A player alone is no statement.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
