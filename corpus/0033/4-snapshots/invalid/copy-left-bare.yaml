title: A copy of Gut Shot shows no announcement
why: A copy has the original's choices although it was not cast.
requirements: [snapshot-repeats-announcements]
rules: [601.2b, '707.10']
expect: invalid
lines: [63]
check: 6
twin: 0033/4-snapshots/valid/copy-inherits
