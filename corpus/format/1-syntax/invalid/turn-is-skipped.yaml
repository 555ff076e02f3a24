title: Turn 4 follows turn 2
why: Each turn's number is one more than the last.
requirements: [turn-numbers]
expect: invalid
lines: [35]
check: 1
twin: format/1-syntax/valid/turns-one-two-three
