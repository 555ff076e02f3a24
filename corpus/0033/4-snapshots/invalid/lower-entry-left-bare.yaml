title: A snapshot drops the announcement of an object below the top
why: Every entry is compared, not only the newest.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [42]
check: 6
twin: 0033/4-snapshots/valid/two-activations-paid-differently
