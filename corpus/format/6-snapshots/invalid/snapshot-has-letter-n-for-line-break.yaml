title: A snapshot has the letter n for a line break
why: The escape is a line break, not the letter after the backslash.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [32]
check: 6
twin: format/6-snapshots/valid/ability-with-line-break-in-its-text-is-repeated-in-snapshot
