title: A new card line stops after its first text
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/strings-are-empty
