title: A new hidden line stops after its ID
why: The line needs the word owner next.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/18-types/valid/hidden-card-on-the-battlefield
