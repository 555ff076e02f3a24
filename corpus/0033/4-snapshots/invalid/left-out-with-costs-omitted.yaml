title: A snapshot drops the announcements in a record that omits costs
why: A choice that has a line must be in the snapshot, whatever the tags waive.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: invalid
lines: [47]
check: 6
twin: 0033/4-snapshots/valid/dismember-life-then-black
