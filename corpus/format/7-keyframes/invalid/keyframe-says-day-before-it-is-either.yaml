title: A keyframe says day before it is either
why: Without a day line the game has no designation.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-start-of-day
