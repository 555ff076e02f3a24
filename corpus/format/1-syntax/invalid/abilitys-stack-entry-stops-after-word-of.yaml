title: An ability's stack entry stops after the word of
why: The line needs an ID next.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/3-ids/valid/snapshot-names-an-ended-source
