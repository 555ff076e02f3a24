title: A number has a leading zero
why: Numbers are not padded.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
