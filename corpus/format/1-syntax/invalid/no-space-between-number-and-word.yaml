title: A player entry has no space between a number and a word
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
