title: The first turn is number 2
why: With no incomplete line before it, the first turn is number 1.
requirements: [turn-numbers]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
