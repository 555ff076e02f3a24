title: A pay line has a third player for its subject
why: A pay line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/mana-added-paid-and-lost
