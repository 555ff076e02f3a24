title: A number choice has no number
why: Every choice but hidden has a value.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/number-and-secret-choices
