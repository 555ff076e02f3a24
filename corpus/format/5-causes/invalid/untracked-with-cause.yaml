title: An untracked line is given a cause
why: An untracked line takes no cause. It is a fact about the record.
requirements: [cause-form]
expect: invalid
lines: [27]
check: 5
twin: format/5-causes/valid/untracked-has-no-cause
