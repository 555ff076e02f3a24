title: A resolve line is given a cause
why: A resolve line takes no cause. The rule causes the move that follows and not the resolving.
requirements: [cause-form]
expect: invalid
lines: [35]
check: 5
twin: format/5-causes/valid/spell-from-cast-to-graveyard
