title: An unknown word ends a choose line
why: Of the choices, only hidden stands with no value after it.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/number-and-secret-choices
