title: A card is in its owner's hand after a keyframe put it in the other's
why: A keyframe after a gap is not compared, but it never changes an owner.
requirements: [keyframe-matches-state]
expect: valid
