title: A keyframe repeats an unchanged board
why: Cards in hand, library and graveyard have their owner; one in exile has no player.
requirements: [keyframe-matches-state]
expect: valid
