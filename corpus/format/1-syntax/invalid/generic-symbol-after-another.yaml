title: A cost has its generic symbol last
why: The generic part leads.
requirements: [statement-syntax]
expect: invalid
lines: [41]
check: 1
twin: format/1-syntax/valid/cost-value-forms
