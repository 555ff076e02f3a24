title: A play line has attacking
why: A play line takes fewer details than a move does.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/lands-played-with-each-option
