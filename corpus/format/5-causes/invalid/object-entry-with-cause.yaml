title: A keyframe's object entry is given a cause
why: A keyframe's object entry takes no cause. It says where an object is and not how it got there.
requirements: [cause-form]
expect: invalid
lines: [25]
check: [5, 1]
twin: format/5-causes/valid/untracked-has-no-cause
