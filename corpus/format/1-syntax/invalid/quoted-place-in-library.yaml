title: A place in a library is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/19-library-depth/valid/card-goes-on-top-before-first-keyframe
