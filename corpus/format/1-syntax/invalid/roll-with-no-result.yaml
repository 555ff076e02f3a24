title: A roll has a die and no result
why: The number rolled is required.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
