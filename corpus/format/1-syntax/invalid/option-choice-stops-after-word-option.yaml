title: An option choice stops after the word option
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-chosen-option
