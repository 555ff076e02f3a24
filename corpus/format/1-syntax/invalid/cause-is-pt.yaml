title: A cause is a pt
why: A pt is none of the forms of a cause.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: [1, 5]
twin: format/10-old-values/valid/new-token-starts-with-no-counters
