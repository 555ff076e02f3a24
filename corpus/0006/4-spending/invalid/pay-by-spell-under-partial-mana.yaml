title: A payment lacks its cost cause in a record with partial mana
why: The mana tag excuses missing lines, not the cause of a pay line that is there.
requirements: [pay-cause]
rules: [601.2h]
expect: invalid
lines: [30-33]
twin: 0006/4-spending/valid/taps-and-totals-under-partial-mana
