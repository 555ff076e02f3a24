title: A land creature is played with a toughness that is not its power
why: A play line gives both numbers, in that order.
requirements: [battlefield-types, keyframe-matches-state]
expect: valid
