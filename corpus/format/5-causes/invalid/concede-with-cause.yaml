title: A concede line is given a cause
why: A concede line takes no cause. It is not like lose and win, which need one.
requirements: [cause-form]
expect: invalid
lines: [28]
check: 5
twin: format/5-causes/valid/pregame-decisions-have-no-cause
