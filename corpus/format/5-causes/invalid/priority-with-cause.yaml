title: A priority line is given a cause
why: A priority line takes no cause. It only says who may act.
requirements: [cause-form]
expect: invalid
lines: [30]
check: 5
twin: format/5-causes/valid/spell-from-cast-to-graveyard
