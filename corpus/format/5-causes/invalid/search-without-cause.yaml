title: A search line is written without its cause
why: A search line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [30]
check: 5
twin: format/5-causes/valid/search-shuffle-and-energy
