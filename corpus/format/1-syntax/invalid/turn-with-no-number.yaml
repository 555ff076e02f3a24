title: A turn line has no number
why: The number is required.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
