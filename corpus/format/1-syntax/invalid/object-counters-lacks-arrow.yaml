title: An object's counters line lacks the arrow
why: An object's counters line needs the arrow, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/suspend-and-plot
