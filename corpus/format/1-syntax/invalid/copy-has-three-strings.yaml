title: A copy has three strings
why: 'There are at most two: the name of the original and its own.'
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/18-types/valid/copy-on-the-battlefield-with-types
