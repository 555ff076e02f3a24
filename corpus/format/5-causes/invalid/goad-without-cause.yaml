title: A goad line is written without its cause
why: A goad line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [32]
check: 5
twin: format/5-causes/valid/creature-goaded-by-a-spell
