title: A keyframe leaves out a token
why: Tokens are listed like cards.
requirements: [keyframe-matches-state]
expect: invalid
lines: [38]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-tokens-that-come-and-go
