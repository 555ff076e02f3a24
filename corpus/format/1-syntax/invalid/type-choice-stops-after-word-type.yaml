title: A type choice stops after the word type
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-chosen-creature-type
