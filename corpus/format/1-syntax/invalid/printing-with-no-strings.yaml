title: The word print has no strings after it
why: A printing is a set and a number, and the word alone is neither.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/cascade-casts-from-exile
