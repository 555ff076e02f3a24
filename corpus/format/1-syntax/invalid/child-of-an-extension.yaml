title: An extension stands under another extension
why: An extension has no children, not even extensions.
requirements: [nesting]
expect: invalid
lines: [21]
check: 1
twin: format/1-syntax/valid/extension-with-each-kind-of-argument
