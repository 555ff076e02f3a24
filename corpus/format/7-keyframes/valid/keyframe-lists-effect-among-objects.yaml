title: A keyframe lists an effect among the objects
why: An effect has its source, text and controller, and its place in ID order.
requirements: [keyframe-matches-state]
expect: valid
