title: An unknown verb of an object has a cause
why: A well-formed cause does not make the verb known.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/5-causes/valid/creature-goaded-by-a-spell
