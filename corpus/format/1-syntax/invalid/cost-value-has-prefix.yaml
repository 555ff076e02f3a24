title: A cost value has characters before it
why: The whole token has to have the form, not just its end.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/10-old-values/valid/each-spell-has-its-own-chain
