title: A cost holds {P}
why: P may appear inside a mana symbol, but {P} is no part of a cost.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/1-syntax/valid/cost-value-forms
