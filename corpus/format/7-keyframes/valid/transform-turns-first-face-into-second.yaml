title: Transform turns the first face into the second
why: A permanent listed with its front face transforms like one with none.
requirements: [keyframe-matches-state]
expect: valid
