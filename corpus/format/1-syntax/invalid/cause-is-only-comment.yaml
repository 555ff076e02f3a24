title: A cause is only a comment
why: A comment does not stand for the cause that by needs.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: [1, 5]
twin: format/5-causes/valid/creature-goaded-by-a-spell
