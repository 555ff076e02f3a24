title: An unknown top-level word stands alone
why: The top level has deck, pregame and turn.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
