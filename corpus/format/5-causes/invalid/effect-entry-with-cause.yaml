title: A keyframe's effect entry is given a cause
why: A keyframe's effect entry takes no cause. It is not like the new effect line, which needs one.
requirements: [cause-form]
expect: invalid
lines: [27]
check: [5, 1]
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
