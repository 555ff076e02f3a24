title: A new ability line is given a cause
why: A new ability line takes no cause. It names its source after `of`.
requirements: [cause-form]
expect: invalid
lines: [27]
check: 5
twin: format/5-causes/valid/trigger-looks-reveals-and-transforms
