title: A life line is written without its cause
why: A life line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [37]
check: 5
twin: format/5-causes/valid/spell-from-cast-to-graveyard
