title: A keyframe leaves out the day
why: No entry means neither day nor night.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-start-of-day
