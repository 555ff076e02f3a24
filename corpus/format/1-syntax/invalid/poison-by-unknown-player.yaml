title: A poison line has a third player for its subject
why: A poison line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/player-gets-poison
