title: A priority line has a third player for its subject
why: A priority line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
