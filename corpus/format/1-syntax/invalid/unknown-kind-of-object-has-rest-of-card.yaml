title: An unknown kind of object has the rest of a card
why: The first kind is not a default for unknown words.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/strings-are-empty
