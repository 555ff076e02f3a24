title: A position in a library is a word
why: A position is an end and a number.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/19-library-depth/valid/card-is-created-as-last-of-two
