title: A cost line is written without its cause
why: A cost line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [35]
check: 5
twin: format/10-old-values/valid/two-increases-in-a-row
