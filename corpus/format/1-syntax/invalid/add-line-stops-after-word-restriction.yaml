title: An add line stops after the word restriction
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/1-syntax/valid/mana-of-five-colors
