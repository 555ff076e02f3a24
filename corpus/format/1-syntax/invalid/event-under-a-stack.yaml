title: An event stands among stack entries
why: A stack line holds only entries.
requirements: [nesting]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
