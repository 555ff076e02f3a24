title: A keyframe after a gap empties the stack
why: A spell whose end was lost is gone from the stack once a keyframe lists it elsewhere.
requirements: [snapshot-matches-stack]
expect: valid
