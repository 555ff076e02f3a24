title: A chosen name is unknown
why: A choice takes a string, and has hidden for what is not known.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-chosen-card-name
