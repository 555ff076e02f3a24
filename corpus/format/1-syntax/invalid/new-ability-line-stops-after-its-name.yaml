title: A new ability line stops after its name
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
