title: A new token line is written without its cause
why: A new token line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [30]
check: 5
twin: format/5-causes/valid/token-made-by-a-spell
