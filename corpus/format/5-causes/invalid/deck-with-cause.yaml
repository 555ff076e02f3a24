title: A deck line is given a cause
why: A deck line takes no cause. It is part of the record's structure.
requirements: [cause-form]
expect: invalid
lines: [15]
check: [5, 1]
twin: format/5-causes/valid/pregame-decisions-have-no-cause
