title: An unknown kind of object has the rest of an emblem
why: The last kind is not a default for unknown words.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
