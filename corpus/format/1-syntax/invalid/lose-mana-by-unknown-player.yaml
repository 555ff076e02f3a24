title: A lose-mana line has a third player for its subject
why: A lose-mana line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [40]
check: 1
twin: format/1-syntax/valid/mana-added-paid-and-lost
