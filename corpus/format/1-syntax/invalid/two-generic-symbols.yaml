title: A cost has two generic symbols
why: The generic part is one number.
requirements: [statement-syntax]
expect: invalid
lines: [45]
check: 1
twin: format/1-syntax/valid/cost-value-forms
