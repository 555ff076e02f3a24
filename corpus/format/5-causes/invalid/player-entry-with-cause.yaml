title: A keyframe's player entry is given a cause
why: A keyframe's player entry takes no cause. It states values and is not an event.
requirements: [cause-form]
expect: invalid
lines: [23]
check: [5, 1]
twin: format/5-causes/valid/untracked-has-no-cause
