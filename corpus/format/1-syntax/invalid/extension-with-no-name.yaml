title: An extension stops at its underscore
why: At least one character follows the underscore.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
