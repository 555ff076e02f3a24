title: A cause names an ID that only a later line introduces
why: A cause must exist before its line. That the ID appears further down does not help.
requirements: [cause-exists]
expect: invalid
lines: [28]
check: 5
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
