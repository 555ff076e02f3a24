title: A new emblem line stops after its ID
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
