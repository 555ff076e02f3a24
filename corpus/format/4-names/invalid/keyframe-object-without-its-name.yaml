title: A keyframe lists a named card by its ID alone
why: A keyframe entry carries the object's name, even after a gap.
requirements: [object-names]
expect: invalid
lines: [29]
check: 4
twin: format/18-types/valid/keyframe-lists-permanents-with-types
