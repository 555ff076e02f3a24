title: A line stops after the word replacement
why: The line needs an ID next.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: [1, 5]
twin: format/3-ids/valid/replacement-names-a-live-permanent
