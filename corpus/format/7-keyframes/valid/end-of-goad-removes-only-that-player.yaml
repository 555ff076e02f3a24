title: The end of a goad removes only that player
why: The other player's goad stays, whether it came first or last.
requirements: [keyframe-matches-state]
expect: valid
