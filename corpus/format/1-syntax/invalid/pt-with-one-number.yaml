title: Power and toughness are one number
why: Both halves and the slash are required.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/lands-played-with-each-option
