title: A become-copy line is written without its cause
why: A become-copy line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [34]
check: 5
twin: format/5-causes/valid/land-becomes-a-copy
