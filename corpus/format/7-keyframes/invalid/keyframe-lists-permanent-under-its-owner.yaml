title: A keyframe lists a permanent under its owner
why: On the battlefield the player is the controller.
requirements: [keyframe-matches-state]
expect: invalid
lines: [37]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-permanent-under-its-controller
