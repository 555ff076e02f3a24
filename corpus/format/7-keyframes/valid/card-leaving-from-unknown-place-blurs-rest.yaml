title: A card leaving from an unknown place blurs the rest
why: Positions from both ends of that library become unknown; the other library keeps its own.
requirements: [keyframe-matches-state]
expect: valid
