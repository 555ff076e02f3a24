title: An extension's word has a digit after it
why: A word is lowercase letters and hyphens to its end.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
