title: A turn line names no player
why: The active player is required.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
