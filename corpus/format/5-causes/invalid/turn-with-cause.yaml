title: A turn line is given a cause
why: A turn line takes no cause. It is part of the record's structure.
requirements: [cause-form]
expect: invalid
lines: [21]
check: [5, 1]
twin: format/5-causes/valid/untracked-has-no-cause
