title: A keyframe's night entry is given a cause
why: A keyframe's night entry takes no cause. It is not like the night event, which needs one.
requirements: [cause-form]
expect: invalid
lines: [24]
check: [5, 1]
twin: format/5-causes/valid/night-turns-to-day
