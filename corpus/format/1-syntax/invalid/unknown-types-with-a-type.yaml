title: A type follows a question mark
why: The question mark stands for the whole list.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/1-syntax/valid/copies-of-an-unnamed-permanent
