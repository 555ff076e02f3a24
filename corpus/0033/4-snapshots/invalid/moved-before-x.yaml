title: A snapshot moves an announcement ahead of X
why: Order holds across kinds of choice.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [41]
check: 6
twin: 0033/4-snapshots/valid/among-other-choices
