title: Transform turns the second face into none
why: Back on its front, the permanent is listed with no face.
requirements: [keyframe-matches-state]
expect: valid
