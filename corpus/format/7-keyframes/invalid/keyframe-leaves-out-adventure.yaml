title: A keyframe leaves out an adventure
why: The replay works out the adventure with no line for it.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/resolved-adventure-is-on-adventure
