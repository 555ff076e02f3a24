title: New types are none
why: A list of types is never empty.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/10-old-values/valid/object-values-jump-after-incomplete
