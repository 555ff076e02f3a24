title: An unknown end of the library has a number
why: The ends are top and bottom.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/19-library-depth/valid/card-is-created-as-last-of-two
