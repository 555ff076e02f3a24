title: A move line lacks the arrow
why: A move line needs the arrow, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [40]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
