title: A keyframe lists a spell on the stack
why: 'Listing the spell where it is does not help: the stack must be empty.'
requirements: [keyframe-matches-state]
expect: invalid
lines: [30]
check: 7
twin: format/7-keyframes/valid/spell-leaves-stack-before-keyframe
