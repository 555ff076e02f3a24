title: A keyframe leaves out a card in ante
why: Ante is a zone of the game, so its cards are listed.
requirements: [keyframe-matches-state]
expect: invalid
lines: [30]
check: 7
twin: format/7-keyframes/valid/cards-in-command-and-ante-have-no-player
