title: A card moves in tapped and attacking a player
why: The player is a target here as on an attack line.
requirements: [statement-syntax, keyframe-matches-state]
expect: valid
