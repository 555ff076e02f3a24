title: An attach line is written without its cause
why: An attach line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [33]
check: 5
twin: format/5-causes/valid/equipment-attached-by-its-ability
