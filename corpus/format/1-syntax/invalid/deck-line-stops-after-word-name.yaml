title: A deck line stops after the word name
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/named-deck-with-unknown-list
