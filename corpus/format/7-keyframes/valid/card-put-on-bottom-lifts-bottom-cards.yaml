title: A card put on the bottom lifts the bottom cards
why: It is bottom 1, and cards counted from the top stay.
requirements: [keyframe-matches-state]
expect: valid
