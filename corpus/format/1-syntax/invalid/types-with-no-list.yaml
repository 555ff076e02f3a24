title: The word types has nothing after it
why: At least one type or a question mark follows.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/lands-played-with-each-option
