title: A keyframe says night during the day
why: The designation is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-start-of-day
