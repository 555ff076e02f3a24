title: A game stops on a keyframe entry
why: There is no statement after the keyframe at which to notice that it is over.
requirements: [game-has-ending]
expect: invalid
lines: [31]
check: 16
twin: format/7-keyframes/valid/turn-holds-only-its-keyframe
