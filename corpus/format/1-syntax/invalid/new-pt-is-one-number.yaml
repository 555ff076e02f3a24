title: A new pt is one number
why: A pt value is two numbers, none or a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/10-old-values/valid/permanent-returns-as-new
