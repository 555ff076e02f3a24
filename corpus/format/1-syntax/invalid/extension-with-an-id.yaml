title: An extension has an ID for an argument
why: Its arguments are strings, integers and words.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
