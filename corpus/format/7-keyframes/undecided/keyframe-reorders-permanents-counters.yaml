title: A keyframe reorders a permanent's counters
why: A player's counters may come in any order; the same is not said of an object's.
requirements: [keyframe-matches-state]
expect: undecided
question: May a keyframe list an object's counters in any order, as it may a player's?
