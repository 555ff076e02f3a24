title: A keyframe leaves out a card in the command zone
why: Cards in the command zone are listed, and not only emblems.
requirements: [keyframe-matches-state]
expect: invalid
lines: [30]
check: 7
twin: format/7-keyframes/valid/cards-in-command-and-ante-have-no-player
