title: A land is played with no types though every family is omitted
why: No family waives the check of types.
requirements: [battlefield-types]
expect: invalid
lines: [28]
check: 18
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
