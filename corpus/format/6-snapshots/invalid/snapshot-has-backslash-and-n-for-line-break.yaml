title: A snapshot has a backslash and an n for a line break
why: An escaped backslash is read first, so the n after it is only a letter.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [32]
check: 6
twin: format/6-snapshots/valid/ability-with-line-break-in-its-text-is-repeated-in-snapshot
