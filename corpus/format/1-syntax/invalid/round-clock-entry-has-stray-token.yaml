title: A round-clock entry has a stray token at its end
why: The statement is complete before left, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/clocks-have-fractions-and-hours-of-their-own
