title: A negative life total has a leading zero
why: Signed numbers are not padded either.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/negative-life-and-power
