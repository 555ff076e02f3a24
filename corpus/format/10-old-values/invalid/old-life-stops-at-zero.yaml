title: An old life total is 0 where the total is negative
why: Life does not stop at 0; the total is -2.
requirements: [old-values-match]
expect: invalid
lines: [28]
check: 10
twin: format/10-old-values/valid/old-life-below-zero
