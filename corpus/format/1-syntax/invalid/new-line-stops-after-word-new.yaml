title: A new line stops after the word new
why: The line needs the kind of object next.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/strings-are-empty
