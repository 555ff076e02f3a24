title: A pt has no power
why: Both numbers are needed.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/10-old-values/valid/permanent-returns-as-new
