title: A cease line is written without its cause
why: A cease line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [31]
check: 5
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
