title: A name choice stops after the word name
why: The line needs a name next.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-chosen-card-name
