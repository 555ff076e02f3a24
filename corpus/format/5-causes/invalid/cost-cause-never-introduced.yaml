title: A cost cause names an ID that no line introduces
why: 'The ID after cost: must exist, just as a plain one must.'
requirements: [cause-exists]
expect: invalid
lines: [28]
check: 5
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
