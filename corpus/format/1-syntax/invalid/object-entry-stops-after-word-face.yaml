title: An object entry stops after the word face
why: The line needs a name next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/7-keyframes/valid/keyframe-lists-card-first-seen-in-play
