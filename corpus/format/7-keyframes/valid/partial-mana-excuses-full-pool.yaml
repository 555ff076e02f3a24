title: Partial mana excuses a full pool
why: With mana in Partial, a keyframe is not compared with the pools.
requirements: [keyframe-matches-state]
expect: valid
