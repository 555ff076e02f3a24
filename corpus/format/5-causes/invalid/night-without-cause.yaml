title: A night event is written without its cause
why: A night event must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [27]
check: 5
twin: format/5-causes/valid/day-turns-to-night
