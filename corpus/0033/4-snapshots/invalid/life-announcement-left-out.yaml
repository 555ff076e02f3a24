title: A snapshot keeps only the announcement that is paid with mana
why: A symbol paid with life drops out of cost values, but not out of snapshots.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [46]
check: 6
twin: 0033/4-snapshots/valid/dismember-life-then-black
