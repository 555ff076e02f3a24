title: A new copy line is written without its cause
why: A new copy line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [35]
check: 5
twin: format/5-causes/valid/spell-copied-by-a-spell
