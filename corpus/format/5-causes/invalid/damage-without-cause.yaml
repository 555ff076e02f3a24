title: A damage line is written without its cause
why: A damage line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [36]
check: 5
twin: format/5-causes/valid/attack-and-block-have-no-cause
