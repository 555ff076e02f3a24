title: A choose first line is given a cause
why: A choose first line takes no cause. It is not like a player's other choices, which need one.
requirements: [cause-form]
expect: invalid
lines: [24]
check: 5
twin: format/5-causes/valid/pregame-decisions-have-no-cause
