title: A choose first line has a third player for its subject
why: A choose first line is a player statement, so its subject is one of the two players.
requirements: [known-players]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
