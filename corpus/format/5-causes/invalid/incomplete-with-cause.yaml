title: An incomplete line is given a cause
why: An incomplete line takes no cause. Its text gives the reason for the gap.
requirements: [cause-form]
expect: invalid
lines: [28]
check: 5
twin: format/5-causes/valid/untracked-has-no-cause
