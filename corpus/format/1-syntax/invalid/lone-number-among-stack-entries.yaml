title: A line with only a number stands among stack entries
why: No statement starts with a number.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
