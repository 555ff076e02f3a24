title: A spell's stack entry stops after the word mode
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/6-snapshots/valid/choice-made-by-opponent-joins-list
