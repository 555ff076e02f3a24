title: A keyframe puts a card in its controller's graveyard
why: In a graveyard the player is the owner.
requirements: [keyframe-matches-state]
expect: invalid
lines: [36]
check: 7
twin: format/7-keyframes/valid/stolen-creature-dies-to-its-owners-graveyard
