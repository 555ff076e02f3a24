title: A line with only a number stands under a priority line
why: No statement starts with a number.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
