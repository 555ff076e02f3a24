title: An extension has a capitalized argument
why: Its words have small letters and hyphens only.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
