title: A keyframe names a player for a card in command
why: A card in the command zone is not an emblem.
requirements: [keyframe-matches-state]
expect: invalid
lines: [30]
check: 7
twin: format/7-keyframes/valid/cards-in-command-and-ante-have-no-player
