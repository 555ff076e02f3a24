title: A roll line has a third player for its subject
why: A roll line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
