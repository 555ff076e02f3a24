title: A look line is written without its cause
why: A look line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [30]
check: 5
twin: format/5-causes/valid/trigger-looks-reveals-and-transforms
