title: A cost cause is written in capitals
why: The prefix of a cause is lowercase.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/mana-of-five-colors
