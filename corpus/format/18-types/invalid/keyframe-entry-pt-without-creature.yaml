title: A keyframe's battlefield entry has a pt and no creature type
why: A keyframe's battlefield entry may give a pt only when its types include creature or are unknown.
requirements: [battlefield-types]
expect: invalid
lines: [28]
check: 18
twin: format/18-types/valid/keyframe-lists-permanents-with-types
