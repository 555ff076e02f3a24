title: A roll line is given a cause
why: A roll line takes no cause. It only reports a die's result.
requirements: [cause-form]
expect: invalid
lines: [22]
check: 5
twin: format/5-causes/valid/pregame-decisions-have-no-cause
