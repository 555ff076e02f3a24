title: An ended ID is used after an incomplete line
why: A gap in the record does not bring an ended ID back; only a keyframe does.
requirements: [ids-are-live]
expect: invalid
lines: [29]
check: 3
twin: format/5-causes/valid/untracked-has-no-cause
