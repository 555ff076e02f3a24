title: A new hidden line stops after the word owner
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/18-types/valid/hidden-card-on-the-battlefield
