title: A keyframe gives an unknown pt to a noncreature
why: Only unknown types lift the rule; an unknown pt is still a pt.
requirements: [battlefield-types]
expect: invalid
lines: [28]
check: 18
twin: format/18-types/valid/keyframe-lists-permanents-with-types
