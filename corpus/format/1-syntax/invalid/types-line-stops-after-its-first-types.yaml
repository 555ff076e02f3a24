title: A types line stops after its first types
why: The line needs an arrow next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/10-old-values/valid/current-types-unknown
