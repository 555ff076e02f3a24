title: A third player keeps a hand
why: A line that changes no state still names one of the two players.
requirements: [known-players]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
