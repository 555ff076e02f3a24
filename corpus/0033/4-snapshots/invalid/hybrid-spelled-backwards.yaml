title: A snapshot spells an announced symbol backwards
why: The entry's symbol is compared as written.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [47]
check: 6
twin: 0033/4-snapshots/valid/second-players-two-symbols
