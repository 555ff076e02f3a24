title: A spell is still on the stack at a keyframe
why: Leaving the spell out of the entries does not empty the stack.
requirements: [keyframe-matches-state]
expect: invalid
lines: [30]
check: 7
twin: format/7-keyframes/valid/spell-leaves-stack-before-keyframe
