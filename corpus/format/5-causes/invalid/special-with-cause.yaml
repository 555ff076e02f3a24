title: A special line is given a cause
why: A special line takes no cause. A special action is the player's own.
requirements: [cause-form]
expect: invalid
lines: [28]
check: 5
twin: format/5-causes/valid/special-action-has-no-cause
