title: A record with partial costs shows choices in a snapshot alone
why: The waiver lets the lines be missing. It does not let a snapshot show what no line announced.
requirements: [snapshot-shows-only-announced]
rules: [601.2b]
expect: invalid
lines: [46]
check: 6
twin: 0033/5-always-written/valid/unannounced-with-costs-partial
