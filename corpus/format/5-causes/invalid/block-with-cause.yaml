title: A block line is given a cause
why: A block line takes no cause. Blocking is the player's own action.
requirements: [cause-form]
expect: invalid
lines: [34]
check: 5
twin: format/5-causes/valid/attack-and-block-have-no-cause
