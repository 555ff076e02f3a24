title: A priority line has a stray token at its end
why: The statement is complete before 1:00, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/clocks-have-fractions-and-hours-of-their-own
