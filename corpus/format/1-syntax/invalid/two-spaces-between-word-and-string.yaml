title: An incomplete line has two spaces between a word and a string
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
