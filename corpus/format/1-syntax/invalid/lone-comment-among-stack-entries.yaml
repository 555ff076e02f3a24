title: A line with only a comment stands among stack entries
why: A comment follows a statement and cannot replace it.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
