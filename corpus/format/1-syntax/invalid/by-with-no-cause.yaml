title: The word by has no cause after it
why: This is a fault of syntax, unlike a line with no by at all.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: [1, 5]
twin: format/1-syntax/valid/rolls-and-mulligans
