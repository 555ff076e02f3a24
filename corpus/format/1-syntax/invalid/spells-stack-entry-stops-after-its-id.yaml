title: A spell's stack entry stops after its ID
why: The line needs more than an ID here.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
