title: An extension starts with its underscore
why: At least one capital letter comes before an extension's underscore.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
