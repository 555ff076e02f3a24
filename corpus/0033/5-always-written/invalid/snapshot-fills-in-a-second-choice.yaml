title: A snapshot adds the choice that a partial record missed
why: Each choice in a snapshot needs its own line. One line does not vouch for two.
requirements: [snapshot-shows-only-announced]
rules: [601.2b]
expect: invalid
lines: [47]
check: 6
twin: 0033/5-always-written/valid/snapshot-shows-the-one-recorded-choice
