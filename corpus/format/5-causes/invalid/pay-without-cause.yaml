title: A pay line is written without its cause
why: A pay line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [33]
check: 5
twin: format/5-causes/valid/mana-added-paid-and-lost
