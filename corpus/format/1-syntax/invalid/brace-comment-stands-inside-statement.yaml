title: A brace comment stands inside a statement
why: A comment comes after the whole statement.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
