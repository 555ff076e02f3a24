title: A spell's stack entry stops after its name
why: The line needs the word controller next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
