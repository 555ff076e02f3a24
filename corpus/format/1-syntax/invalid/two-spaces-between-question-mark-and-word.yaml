title: A new ability line has two spaces between a question mark and a word
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
