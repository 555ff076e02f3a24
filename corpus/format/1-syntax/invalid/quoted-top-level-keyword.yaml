title: A top-level keyword is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
