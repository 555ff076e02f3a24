title: A keyframe entry has no zone
why: The zone is required.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/turn-with-all-twelve-steps
