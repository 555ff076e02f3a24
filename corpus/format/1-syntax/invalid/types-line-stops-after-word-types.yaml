title: A types line stops after the word types
why: The line needs a list of types next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/10-old-values/valid/current-types-unknown
