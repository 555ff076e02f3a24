title: An ability's stack entry has two spaces between a string and a question mark
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/3-ids/valid/snapshot-names-an-ended-source
