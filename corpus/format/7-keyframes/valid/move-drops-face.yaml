title: A move drops the face
why: A transformed card in hand has no face, since its move line has none.
requirements: [keyframe-matches-state]
expect: valid
