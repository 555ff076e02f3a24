title: A keyframe after a gap empties the pools
why: Mana whose fate was lost in the gap is gone by the next step and keyframe.
requirements: [keyframe-matches-state, pool-empty-at-step]
expect: valid
