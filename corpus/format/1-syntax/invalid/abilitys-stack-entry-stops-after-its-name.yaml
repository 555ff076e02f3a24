title: An ability's stack entry stops after its name
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/3-ids/valid/snapshot-names-an-ended-source
