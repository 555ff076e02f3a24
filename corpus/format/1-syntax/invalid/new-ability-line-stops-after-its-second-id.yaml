title: A new ability line stops after its second ID
why: The line needs more than an ID here.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
