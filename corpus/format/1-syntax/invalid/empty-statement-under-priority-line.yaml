title: A line with only a time and an indent stands under a priority line
why: A body line has a statement.
requirements: [statement-syntax]
invisible: [trailing-space]
expect: invalid
lines: [29]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
