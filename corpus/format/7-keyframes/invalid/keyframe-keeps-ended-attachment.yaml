title: A keyframe keeps an ended attachment
why: An unattached permanent has no attached field.
requirements: [keyframe-matches-state]
expect: invalid
lines: [38]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-unattach
