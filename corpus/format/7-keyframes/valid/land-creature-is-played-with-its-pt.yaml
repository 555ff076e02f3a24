title: A land creature is played with its pt
why: A play line gives power and toughness too.
requirements: [keyframe-matches-state]
expect: valid
