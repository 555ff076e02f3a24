title: Each game has its own first keyframe
why: The second game starts from nothing, and its own keyframes agree.
requirements: [keyframe-matches-state]
expect: valid
