title: A hidden choice has a value
why: A hidden choice records only that something was chosen.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/number-and-secret-choices
