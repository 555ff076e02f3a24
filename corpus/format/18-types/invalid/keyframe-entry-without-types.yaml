title: A keyframe's battlefield entry has no types
why: A keyframe's battlefield entry must give the object's types, if only as a question mark.
requirements: [battlefield-types]
expect: invalid
lines: [27]
check: 18
twin: format/18-types/valid/keyframe-lists-permanents-with-types
