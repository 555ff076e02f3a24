title: A mulligan line has a third player for its subject
why: A mulligan line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
