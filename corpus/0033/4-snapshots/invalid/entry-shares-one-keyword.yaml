title: A stack entry writes the word symbol once for two announcements
why: Each choice in an entry starts with its own keyword.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [47]
check: 1
twin: 0033/4-snapshots/valid/dismember-life-then-black
