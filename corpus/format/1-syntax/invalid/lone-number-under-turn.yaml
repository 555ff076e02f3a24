title: A line with only a number stands under a turn
why: No statement starts with a number.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
