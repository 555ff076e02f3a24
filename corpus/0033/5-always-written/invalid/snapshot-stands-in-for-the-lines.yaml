title: Kitchen Finks's choices appear only in the snapshot
why: A snapshot repeats choices. It cannot be the place where they are made.
requirements: [snapshot-shows-only-announced]
rules: [601.2b]
expect: invalid
lines: [33-44, 45]
check: 6
also: [card-symbols-announced]
twin: 0033/5-always-written/valid/hybrid-spell-with-no-cost-change
