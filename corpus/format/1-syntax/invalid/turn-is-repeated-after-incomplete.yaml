title: Turn 7 follows turn 7 after an incomplete line
why: After a gap the number must still be greater.
requirements: [turn-numbers]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/next-turn-after-incomplete
