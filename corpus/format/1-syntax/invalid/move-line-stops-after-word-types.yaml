title: A move line stops after the word types
why: The line needs a list of types next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/10-old-values/valid/permanent-returns-as-new
