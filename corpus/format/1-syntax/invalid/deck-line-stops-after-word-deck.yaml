title: A deck line stops after the word deck
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/named-deck-with-unknown-list
