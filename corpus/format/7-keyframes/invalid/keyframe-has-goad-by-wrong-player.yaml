title: A keyframe has a goad by the wrong player
why: The goading player is not the creature's controller.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/goad-by-spell-adds-its-controller
