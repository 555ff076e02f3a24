title: A zone is a number
why: A zone is always one of the words.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/19-library-depth/valid/card-goes-on-top-before-first-keyframe
