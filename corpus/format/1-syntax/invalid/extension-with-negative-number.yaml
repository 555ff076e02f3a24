title: An extension has a negative argument
why: Its integers are unsigned.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
