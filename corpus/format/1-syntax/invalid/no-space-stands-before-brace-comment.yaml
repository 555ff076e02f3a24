title: No space stands before a brace comment
why: A brace does not start a new token.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
