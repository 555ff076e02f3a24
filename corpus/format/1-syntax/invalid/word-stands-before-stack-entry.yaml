title: A word stands before a stack entry
why: A stack entry starts with its ID.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
