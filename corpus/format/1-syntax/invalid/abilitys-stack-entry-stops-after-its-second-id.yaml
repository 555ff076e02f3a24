title: An ability's stack entry stops after its second ID
why: The line needs more than an ID here.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/3-ids/valid/snapshot-names-an-ended-source
