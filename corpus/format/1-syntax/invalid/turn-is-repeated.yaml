title: Turn 2 follows turn 2
why: An extra turn takes the next number.
requirements: [turn-numbers]
expect: invalid
lines: [35]
check: 1
twin: format/1-syntax/valid/turns-one-two-three
