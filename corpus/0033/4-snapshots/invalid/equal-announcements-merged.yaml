title: A snapshot merges two identical announcements
why: The choices are a list, not a set.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [48]
check: 6
twin: 0033/4-snapshots/valid/equal-announcements-all-shown
