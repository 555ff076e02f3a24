title: A new ID has no hash sign
why: A bare number is not an ID.
requirements: [statement-syntax]
expect: invalid
lines: [22]
check: 1
twin: format/1-syntax/valid/rolls-and-mulligans
