title: A day event is written without its cause
why: A day event must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [26]
check: 5
twin: format/5-causes/valid/night-turns-to-day
