title: A card that moves loses its own with link
why: The link comes from the latest move line, which has none.
requirements: [keyframe-matches-state]
expect: valid
