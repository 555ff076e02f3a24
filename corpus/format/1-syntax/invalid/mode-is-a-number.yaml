title: A mode is given by its number
why: A mode is a text.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/1-syntax/valid/choices-made-while-casting
