title: A player's counters line has a third player for its subject
why: A player's counters line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/player-gets-energy
