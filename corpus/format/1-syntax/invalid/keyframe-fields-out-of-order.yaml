title: A keyframe entry has tapped before its types
why: A keyframe entry puts tapped later than a move does.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/turn-with-all-twelve-steps
