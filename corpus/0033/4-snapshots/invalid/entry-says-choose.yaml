title: A stack entry keeps the word choose
why: An entry holds the bare choice.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [47]
check: 1
twin: 0033/4-snapshots/valid/dismember-life-then-black
