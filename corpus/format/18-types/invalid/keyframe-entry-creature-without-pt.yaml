title: A keyframe's battlefield entry has the creature type and no pt
why: A keyframe's battlefield entry must give a pt when its types include creature.
requirements: [battlefield-types]
expect: invalid
lines: [27]
check: 18
twin: format/18-types/valid/keyframe-lists-permanents-with-types
