title: A keyframe after a gap is not compared
why: Anything may have happened between incomplete and the next keyframe.
requirements: [keyframe-matches-state]
expect: valid
