title: One spell is countered and another fizzles
why: The word fizzle is both a statement and a rule.
requirements: [statement-syntax]
expect: valid
