title: A keyframe puts an exiled permanent on an adventure
why: Only a spell goes on an adventure.
requirements: [keyframe-matches-state]
expect: invalid
lines: [37]
check: 7
twin: format/7-keyframes/valid/back-face-exiled-from-battlefield-is-on-no-adventure
