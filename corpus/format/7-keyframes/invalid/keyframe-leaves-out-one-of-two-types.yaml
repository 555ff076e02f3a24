title: A keyframe leaves out one of two types
why: The whole list of types is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [31]
check: 7
twin: format/7-keyframes/valid/spell-leaves-stack-before-keyframe
