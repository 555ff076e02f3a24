title: A copy with a named original has a word for its name
why: After the original's name comes a string or a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/18-types/valid/copy-on-the-battlefield-with-types
