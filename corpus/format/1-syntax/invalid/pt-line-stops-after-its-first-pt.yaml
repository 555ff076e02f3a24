title: A pt line stops after its first pt
why: The line needs an arrow next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/10-old-values/valid/permanent-returns-as-new
