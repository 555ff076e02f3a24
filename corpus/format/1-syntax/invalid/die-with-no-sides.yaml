title: A die has no sides
why: A die is d1 or larger.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
