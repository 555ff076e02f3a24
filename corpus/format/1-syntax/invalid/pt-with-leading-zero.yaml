title: A toughness has a leading zero
why: Each half is written as a signed number is.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/lands-played-with-each-option
