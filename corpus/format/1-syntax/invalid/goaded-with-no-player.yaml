title: A keyframe entry has no player after goaded
why: Each goaded names the player who did it.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/1-syntax/valid/goad-begins-and-ends
