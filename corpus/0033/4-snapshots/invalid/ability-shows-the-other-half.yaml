title: A snapshot shows the other half of an ability's hybrid symbol
why: A payment that would have been legal is still not the one announced.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [36]
check: 6
twin: 0033/4-snapshots/valid/ability-entry
