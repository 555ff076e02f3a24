title: A snapshot stands among events
why: A stack line is the child of a priority line.
requirements: [nesting]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
