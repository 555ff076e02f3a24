title: A snapshot exchanges the payments of two equal symbols
why: The choices are an ordered list, even when their order makes no difference to the cost.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [46]
check: 6
twin: 0033/4-snapshots/valid/dismember-life-then-black
