title: An object's choose line stops after the word choose
why: The line needs a choice next.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/6-snapshots/valid/choice-made-by-opponent-joins-list
