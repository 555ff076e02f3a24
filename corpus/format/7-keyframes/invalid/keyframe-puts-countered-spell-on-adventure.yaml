title: A keyframe puts a countered spell on an adventure
why: A card exiled in any other way has no adventure field.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/adventure-exiled-by-spell-is-on-no-adventure
