title: An extension's name has a hyphen
why: Hyphens belong to arguments, not to the name.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
