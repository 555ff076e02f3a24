title: An ability has the word from and no ID
why: An ID follows from.
requirements: [statement-syntax]
expect: invalid
lines: [45]
check: 1
twin: format/1-syntax/valid/effect-sets-up-a-delayed-trigger
