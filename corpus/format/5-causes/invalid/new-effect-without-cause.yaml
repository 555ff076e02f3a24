title: A new effect line is written without its cause
why: A new effect line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [30]
check: 5
twin: format/5-causes/valid/effect-made-by-a-spell
