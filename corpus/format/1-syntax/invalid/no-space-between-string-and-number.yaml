title: A damage line has no space between a string and a number
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/10-old-values/valid/poison-adds-to-the-keyframe-count
