title: A keyframe's day entry is given a cause
why: A keyframe's day entry takes no cause. It is not like the day event, which needs one.
requirements: [cause-form]
expect: invalid
lines: [25]
check: [5, 1]
twin: format/5-causes/valid/day-turns-to-night
