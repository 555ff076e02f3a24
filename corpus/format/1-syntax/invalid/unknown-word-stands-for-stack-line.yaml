title: An unknown word stands for the stack line
why: Only stack stands under a priority line.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
