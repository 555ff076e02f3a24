title: A line with only a comment stands under a priority line
why: A comment follows a statement and cannot replace it.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
