title: A turn belongs to a third player
why: A turn line names one of the two players.
requirements: [known-players]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
