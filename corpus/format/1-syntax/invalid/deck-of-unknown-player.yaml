title: The deck belongs to a third player
why: A deck line names one of the two players.
requirements: [known-players]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
