title: Emptiness's evoke colours appear only in the snapshot
why: The line that chooses evoke does not also announce its symbols.
requirements: [snapshot-shows-only-announced]
rules: [601.2b]
expect: invalid
lines: [41]
check: 6
twin: 0033/5-always-written/valid/evoke-announces-both-symbols
