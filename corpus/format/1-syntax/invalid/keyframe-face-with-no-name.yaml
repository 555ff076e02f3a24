title: A keyframe entry has no name after face
why: An object entry spells out the face that is up.
requirements: [statement-syntax]
expect: invalid
lines: [35]
check: 1
twin: format/7-keyframes/valid/card-returns-to-battlefield-transformed
