title: A line with only a comment stands under a turn
why: A comment follows a statement and cannot replace it.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
