title: A card returns to the battlefield transformed
why: A move line gives the face.
requirements: [keyframe-matches-state]
expect: valid
