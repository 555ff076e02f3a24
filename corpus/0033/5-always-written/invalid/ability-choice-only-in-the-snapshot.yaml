title: An ability's choice appears only in the snapshot of a record that omits costs
why: An ability's stack entry may show only announced choices, whatever the record omits.
requirements: [snapshot-shows-only-announced]
rules: [601.2b]
expect: invalid
lines: [36]
check: 6
twin: 0033/5-always-written/valid/arena-writer-activates-without-text
