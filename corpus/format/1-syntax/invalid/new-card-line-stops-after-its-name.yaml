title: A new card line stops after its name
why: The line needs the word owner next.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/19-library-depth/valid/card-goes-on-top-before-first-keyframe
