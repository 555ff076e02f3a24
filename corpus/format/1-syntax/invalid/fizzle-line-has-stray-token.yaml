title: A fizzle line has a stray token at its end
why: 'The statement is complete before #1, which is no cause, glyph or comment.'
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/8-resolving/valid/lower-spell-fizzles-after-incomplete
