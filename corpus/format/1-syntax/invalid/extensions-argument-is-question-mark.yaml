title: An extension's argument is a question mark
why: Its arguments are strings, numbers and words.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
