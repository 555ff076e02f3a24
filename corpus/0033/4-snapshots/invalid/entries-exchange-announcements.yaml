title: Two stack entries show each other's announcements
why: The snapshot has the right choices in all, but on the wrong objects.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [42]
check: 6
twin: 0033/4-snapshots/valid/two-activations-paid-differently
