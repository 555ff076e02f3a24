title: A lose-mana line is written without its cause
why: A lose-mana line must say what caused it, if only with a question mark.
requirements: [cause-form]
expect: invalid
lines: [36]
check: 5
twin: format/5-causes/valid/mana-added-paid-and-lost
