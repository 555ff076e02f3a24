title: A move line is written without its cause
why: A move line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [38]
check: 5
twin: format/5-causes/valid/spell-from-cast-to-graveyard
