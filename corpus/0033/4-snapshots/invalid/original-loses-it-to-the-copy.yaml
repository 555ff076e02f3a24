title: Gut Shot shows no announcement once it has been copied
why: The choices are copied, not moved.
requirements: [snapshot-repeats-announcements]
rules: [601.2b, '707.10']
expect: invalid
lines: [63]
check: 6
twin: 0033/4-snapshots/valid/copy-inherits
