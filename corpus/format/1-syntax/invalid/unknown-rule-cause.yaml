title: A cause names an unknown rule
why: The list of rules is closed.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: [1, 5]
twin: format/1-syntax/valid/rolls-and-mulligans
