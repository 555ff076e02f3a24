title: A cost has {0} and another symbol
why: The symbol {0} stands only alone.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/1-syntax/valid/cost-value-forms
