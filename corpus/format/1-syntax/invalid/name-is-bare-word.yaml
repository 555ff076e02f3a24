title: A name is a bare word
why: A name is a string or a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/strings-are-empty
