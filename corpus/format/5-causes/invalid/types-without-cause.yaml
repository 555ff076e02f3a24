title: A types line is written without its cause
why: A types line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [30]
check: 5
twin: format/10-old-values/valid/land-becomes-a-creature
