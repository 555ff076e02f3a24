title: A keyframe gives pt none to a noncreature
why: Writing pt none is not the same as leaving pt out, and a noncreature has no pt field at all.
requirements: [battlefield-types]
expect: invalid
lines: [28]
check: 18
twin: format/18-types/valid/keyframe-lists-permanents-with-types
