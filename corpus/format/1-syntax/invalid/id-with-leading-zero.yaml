title: An ID has a leading zero
why: 'The ID #1 has one spelling.'
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
