title: A verb is in quotes
why: A string never stands for a keyword.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
