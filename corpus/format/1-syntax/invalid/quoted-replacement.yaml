title: The word replacement is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/3-ids/valid/replacement-names-a-live-permanent
