title: A keyframe drops the day that the last one set
why: Day set by a keyframe counts as day set by an event.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/keyframe-after-gap-says-that-it-is-day
