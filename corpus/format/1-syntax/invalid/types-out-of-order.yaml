title: Types follow the printed type line
why: Types are in alphabetical order.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/lands-played-with-each-option
