title: A keyframe line is given a cause
why: A keyframe line takes no cause. It is part of the record's structure.
requirements: [cause-form]
expect: invalid
lines: [19]
check: [5, 1]
twin: format/5-causes/valid/pregame-decisions-have-no-cause
