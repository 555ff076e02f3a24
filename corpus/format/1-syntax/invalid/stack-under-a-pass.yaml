title: A snapshot stands under a pass line
why: Only a priority line has a snapshot.
requirements: [nesting]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
