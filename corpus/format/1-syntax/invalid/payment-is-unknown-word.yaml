title: A payment is an unknown word
why: The only word that is a payment is life.
requirements: [statement-syntax]
expect: invalid
lines: [55]
check: 1
twin: format/1-syntax/valid/five-shapes-of-split-symbol
