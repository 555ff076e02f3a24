title: A keyframe drops a dead token that never ceased
why: A token in a graveyard is live until its cease line.
requirements: [keyframe-matches-state]
expect: invalid
lines: [37]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-tokens-that-come-and-go
