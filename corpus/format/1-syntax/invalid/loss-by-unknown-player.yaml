title: A lose line has a third player for its subject
why: A lose line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/second-player-loses-on-time
