title: A snapshot shows Dismember's target but no announcement
why: Announcements are repeated like any other choice.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [46]
check: 6
twin: 0033/4-snapshots/valid/dismember-life-then-black
