title: An object entry stops after the word top
why: The line needs a number next.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/19-library-depth/valid/card-goes-on-top-before-first-keyframe
