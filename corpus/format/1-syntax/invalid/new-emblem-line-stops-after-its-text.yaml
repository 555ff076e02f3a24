title: A new emblem line stops after its text
why: The line needs the word owner next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
