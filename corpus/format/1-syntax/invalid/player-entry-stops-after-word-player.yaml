title: A player entry stops after the word player
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
