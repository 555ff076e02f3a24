title: A keyframe names a player for a card in exile
why: An exiled card has no player, not even its owner.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
