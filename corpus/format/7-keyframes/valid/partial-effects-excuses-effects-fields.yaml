title: Partial effects excuses an effect's fields
why: A listed effect is not compared either.
requirements: [keyframe-matches-state]
expect: valid
