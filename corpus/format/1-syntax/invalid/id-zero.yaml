title: 'An ID is #0'
why: 'IDs start at #1, so this is a fault of syntax and not an unknown object.'
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
