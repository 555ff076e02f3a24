title: An ability's stack entry has a name
why: An ability is written by its ID alone.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: [1, 4]
twin: format/3-ids/valid/snapshot-names-an-ended-source
