title: A new ability line stops after its kind
why: The line needs the word of next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
