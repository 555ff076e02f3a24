title: The perspective is a spectator's
why: The Perspective tag names one of the two players.
requirements: [tag-values]
expect: invalid
lines: [12]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
