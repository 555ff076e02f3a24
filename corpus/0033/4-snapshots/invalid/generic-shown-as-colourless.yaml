title: A snapshot shows the type of mana spent in place of {2}
why: The entry repeats what was announced, not what was paid.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [48]
check: 6
twin: 0033/4-snapshots/valid/equal-announcements-all-shown
