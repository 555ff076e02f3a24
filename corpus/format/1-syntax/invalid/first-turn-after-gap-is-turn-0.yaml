title: The first turn after a gap is turn 0
why: A gap allows any greater number, and the count starts from 0.
requirements: [turn-numbers]
expect: invalid
lines: [21]
check: 1
twin: format/7-keyframes/valid/turn-holds-only-its-keyframe
