title: A generic symbol has a leading zero
why: The number in a generic symbol is not padded.
requirements: [statement-syntax]
expect: invalid
lines: [41]
check: 1
twin: format/1-syntax/valid/cost-value-forms
