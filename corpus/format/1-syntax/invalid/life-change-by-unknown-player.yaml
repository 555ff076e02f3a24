title: A life line has a third player for its subject
why: A life line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [47]
check: 1
twin: format/1-syntax/valid/library-places
