title: A mulligan line is given a cause
why: A mulligan line takes no cause. The rule causes the shuffle and not the decision.
requirements: [cause-form]
expect: invalid
lines: [26]
check: 5
twin: format/5-causes/valid/pregame-decisions-have-no-cause
