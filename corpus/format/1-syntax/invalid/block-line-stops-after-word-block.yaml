title: A block line stops after the word block
why: The line needs an object next.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/5-causes/valid/attack-and-block-have-no-cause
