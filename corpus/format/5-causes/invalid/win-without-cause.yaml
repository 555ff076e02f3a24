title: A win line is written without its cause
why: A win line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [25]
check: 5
twin: format/5-causes/valid/win-by-disconnection
