title: An add line is written without its cause
why: An add line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [31]
check: 5
twin: format/5-causes/valid/mana-added-paid-and-lost
