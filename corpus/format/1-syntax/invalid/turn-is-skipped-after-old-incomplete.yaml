title: Turn 10 follows turn 7, and the only incomplete line is in the pregame
why: An incomplete line excuses only the next turn line.
requirements: [turn-numbers]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/turns-skip-after-incomplete
