title: An extension's prefix has a digit
why: Digits may stand only after the underscore.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
