title: A shuffle line is written without its cause
why: A shuffle line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [27]
check: 5
twin: format/5-causes/valid/pregame-decisions-have-no-cause
