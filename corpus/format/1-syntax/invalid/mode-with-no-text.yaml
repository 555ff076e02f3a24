title: A chosen mode has no text
why: A choice that takes a string cannot leave it out.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/1-syntax/valid/choices-made-while-casting
