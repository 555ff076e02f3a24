title: Two spaces stand between two comments
why: The second comment is one space from the first.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
