title: A keyframe has Equipment on its old creature
why: The attachment is compared by ID.
requirements: [keyframe-matches-state]
expect: invalid
lines: [38]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-equipment-to-new-creature
