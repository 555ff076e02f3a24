title: A shuffle line has a third player for its subject
why: A shuffle line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/own-and-opposing-libraries-are-searched
