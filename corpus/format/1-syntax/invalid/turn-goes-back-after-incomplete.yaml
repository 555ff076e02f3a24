title: Turn 6 follows turn 7 after an incomplete line
why: A gap allows skipping forward only.
requirements: [turn-numbers]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/next-turn-after-incomplete
