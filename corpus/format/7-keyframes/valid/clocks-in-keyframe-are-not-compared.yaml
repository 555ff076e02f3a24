title: Clocks in a keyframe are not compared
why: A player's clock and the round clock are no part of the replayed state.
requirements: [keyframe-matches-state]
expect: valid
