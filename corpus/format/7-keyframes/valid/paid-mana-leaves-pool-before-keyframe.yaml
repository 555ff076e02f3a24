title: Paid mana leaves the pool before a keyframe
why: The pay line empties the other player's pool.
requirements: [keyframe-matches-state]
expect: valid
