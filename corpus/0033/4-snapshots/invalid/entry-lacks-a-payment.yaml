title: A stack entry names a symbol without its payment
why: A symbol choice has the same two parts in an entry as on its own line.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [47]
check: 1
twin: 0033/4-snapshots/valid/dismember-life-then-black
