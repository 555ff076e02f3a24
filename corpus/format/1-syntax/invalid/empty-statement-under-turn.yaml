title: A line with only a time and an indent stands under a turn
why: A body line has a statement.
requirements: [statement-syntax]
invisible: [trailing-space]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
