title: A pass line is given a cause
why: A pass line takes no cause. It makes no difference why the player passed.
requirements: [cause-form]
expect: invalid
lines: [34]
check: 5
twin: format/5-causes/valid/spell-from-cast-to-graveyard
