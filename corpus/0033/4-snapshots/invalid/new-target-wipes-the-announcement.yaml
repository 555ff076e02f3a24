title: A copy with a new target shows no announcement
why: Choosing new targets drops only the old targets.
requirements: [snapshot-repeats-announcements]
rules: [601.2b, '707.10']
expect: invalid
lines: [68]
check: 6
twin: 0033/4-snapshots/valid/opponents-copy-with-a-new-target
