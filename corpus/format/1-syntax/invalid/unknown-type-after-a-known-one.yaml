title: A subtype follows a type
why: Every word in the list is one of the seven types.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/lands-played-with-each-option
