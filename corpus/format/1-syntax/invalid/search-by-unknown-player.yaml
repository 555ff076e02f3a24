title: A search line has a third player for its subject
why: A search line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [40]
check: 1
twin: format/1-syntax/valid/own-and-opposing-libraries-are-searched
