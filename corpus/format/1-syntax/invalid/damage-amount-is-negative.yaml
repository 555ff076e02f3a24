title: A damage amount is negative
why: An amount has no sign.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/10-old-values/valid/poison-adds-to-the-keyframe-count
