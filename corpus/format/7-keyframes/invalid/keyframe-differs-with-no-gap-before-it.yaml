title: A keyframe differs with no gap before it
why: An incomplete line before the previous keyframe excuses nothing.
requirements: [keyframe-matches-state]
expect: invalid
lines: [29]
check: 7
twin: format/7-keyframes/valid/keyframe-after-gap-is-not-compared
