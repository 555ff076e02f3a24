title: A card with one face is told to transform and shows no face
why: Its name has no second part to turn to.
requirements: [keyframe-matches-state]
expect: valid
