title: A cost cause has a leading zero
why: Its ID is spelled like any other.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: [1, 5]
twin: format/1-syntax/valid/mana-of-five-colors
