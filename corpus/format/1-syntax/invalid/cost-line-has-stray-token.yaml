title: A cost line has a stray token at its end
why: The statement is complete before {1}, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/10-old-values/valid/each-spell-has-its-own-chain
