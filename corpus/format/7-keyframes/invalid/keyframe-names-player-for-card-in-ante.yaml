title: A keyframe names a player for a card in ante
why: The ante zone has no player.
requirements: [keyframe-matches-state]
expect: invalid
lines: [30]
check: 7
twin: format/7-keyframes/valid/cards-in-command-and-ante-have-no-player
