title: A percent sign follows two spaces
why: Only a percent sign in the first column makes an escape line.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/escape-lines-in-the-body
