title: A keyframe's round-clock entry is given a cause
why: A keyframe's round-clock entry takes no cause. It states a time and is not an event.
requirements: [cause-form]
expect: invalid
lines: [24]
check: [5, 1]
twin: format/5-causes/valid/day-turns-to-night
