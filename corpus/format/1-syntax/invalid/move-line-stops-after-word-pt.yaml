title: A move line stops after the word pt
why: The line needs a pt next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/10-old-values/valid/permanent-returns-as-new
