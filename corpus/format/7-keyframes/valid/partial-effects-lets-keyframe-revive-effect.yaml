title: Partial effects lets a keyframe revive an effect
why: The extra entry is not compared, yet it becomes the state, so the effect can cease again.
requirements: [keyframe-matches-state]
expect: valid
