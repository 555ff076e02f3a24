title: A player entry has negative poison
why: Of a player's three numbers only life has a sign.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
