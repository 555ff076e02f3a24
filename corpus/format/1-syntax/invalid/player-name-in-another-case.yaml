title: A player's name is written in small letters
why: Names are compared exactly.
requirements: [known-players]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
