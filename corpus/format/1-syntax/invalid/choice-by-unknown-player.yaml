title: A player's choose line has a third player for its subject
why: A player's choose line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [48]
check: 1
twin: format/1-syntax/valid/equipment-is-attached-and-falls-off
