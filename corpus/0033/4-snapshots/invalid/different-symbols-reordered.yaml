title: A snapshot reorders two symbols that have the same payment
why: The payments still read the same, but the symbols are compared too.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [47]
check: 6
twin: 0033/4-snapshots/valid/second-players-two-symbols
