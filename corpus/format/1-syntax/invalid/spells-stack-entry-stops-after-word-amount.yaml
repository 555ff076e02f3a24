title: A spell's stack entry stops after the word amount
why: The line needs a number next.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/6-snapshots/valid/card-created-in-stack-goes-on-top
