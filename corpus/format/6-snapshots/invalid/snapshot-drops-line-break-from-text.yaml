title: A snapshot drops the line break from a text
why: An escaped line break is a character of the text.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [32]
check: 6
twin: format/6-snapshots/valid/ability-with-line-break-in-its-text-is-repeated-in-snapshot
