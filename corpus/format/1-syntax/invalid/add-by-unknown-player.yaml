title: An add line has a third player for its subject
why: An add line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/mana-added-paid-and-lost
