title: A third player's goad ends
why: An end-goad line names one of the two players.
requirements: [known-players]
expect: invalid
lines: [47]
check: 1
twin: format/1-syntax/valid/goad-begins-and-ends
