title: A spell's stack entry lacks the word controller
why: A spell's stack entry needs the word controller, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [35]
check: 1
twin: format/1-syntax/valid/spell-with-priority-and-snapshot
