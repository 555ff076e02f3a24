title: A flashback spell in exile is on no adventure
why: A card with one face has no second face up.
requirements: [keyframe-matches-state]
expect: valid
