title: A stack line is given a cause
why: A stack line takes no cause. It only opens a snapshot.
requirements: [cause-form]
expect: invalid
lines: [31]
check: [5, 1]
twin: format/5-causes/valid/spell-from-cast-to-graveyard
