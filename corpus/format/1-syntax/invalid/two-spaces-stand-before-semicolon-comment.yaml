title: Two spaces stand before a semicolon comment
why: A comment is one space from what it follows.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
