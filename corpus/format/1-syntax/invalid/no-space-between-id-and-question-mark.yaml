title: A new emblem line has no space between an ID and a question mark
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
