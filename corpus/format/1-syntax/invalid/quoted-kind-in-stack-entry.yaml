title: A kind in a stack entry is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/3-ids/valid/snapshot-names-an-ended-source
