title: A keyframe has a library one card short
why: The library size is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-life-change
