title: A keyframe hides known types
why: Types of ? do not match known types.
requirements: [keyframe-matches-state]
expect: invalid
lines: [31]
check: 7
twin: format/7-keyframes/valid/spell-leaves-stack-before-keyframe
