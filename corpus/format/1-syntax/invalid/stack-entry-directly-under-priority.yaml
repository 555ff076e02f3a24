title: A stack entry stands directly under a priority line
why: The stack line between them is required.
requirements: [nesting]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
