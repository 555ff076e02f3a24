title: A type appears twice
why: Each type is written once.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/lands-played-with-each-option
