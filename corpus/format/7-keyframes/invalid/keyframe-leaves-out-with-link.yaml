title: A keyframe leaves out a with link
why: A linked card names the object that it is exiled with.
requirements: [keyframe-matches-state]
expect: invalid
lines: [40]
check: 7
twin: format/7-keyframes/valid/keyframe-shows-what-card-is-exiled-with
