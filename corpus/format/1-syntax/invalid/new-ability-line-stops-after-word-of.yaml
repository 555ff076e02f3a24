title: A new ability line stops after the word of
why: The line needs an ID next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
