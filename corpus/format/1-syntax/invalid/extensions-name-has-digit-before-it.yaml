title: An extension's name has a digit before it
why: The name starts with a capital.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/extension-has-strings-that-look-like-its-other-arguments
