title: A keyframe has an adventure for the wrong player
why: The adventure's player is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/resolved-adventure-is-on-adventure
