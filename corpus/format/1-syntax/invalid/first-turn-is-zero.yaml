title: The first turn is number 0
why: Turns count from 1.
requirements: [turn-numbers]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
