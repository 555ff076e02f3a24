title: A pregame follows turn 1
why: Once the turns have begun, only turns follow.
requirements: [section-order]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
