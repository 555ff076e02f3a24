title: A keyword is capitalized
why: Keywords are lowercase.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
