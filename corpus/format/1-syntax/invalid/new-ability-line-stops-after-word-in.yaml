title: A new ability line stops after the word in
why: The line needs the word stack next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
