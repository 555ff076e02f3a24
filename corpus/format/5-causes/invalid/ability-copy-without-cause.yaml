title: The line that copies an ability is written without its cause
why: The line that copies an ability must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [37]
check: 5
twin: format/5-causes/valid/ability-copied-by-an-ability
