title: A line has two causes
why: A line has at most one.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: [1, 5]
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
