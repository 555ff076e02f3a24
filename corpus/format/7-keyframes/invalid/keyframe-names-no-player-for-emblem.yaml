title: A keyframe names no player for an emblem
why: Unlike a card in the command zone, an emblem has a player.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-emblem
