title: A new copy line has no space between a string and a string
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/18-types/valid/copy-on-the-battlefield-with-types
