title: A snapshot shows Dismember's last announcement twice
why: Each choice line appears once in the entry.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [46]
check: 6
twin: 0033/4-snapshots/valid/dismember-life-then-black
