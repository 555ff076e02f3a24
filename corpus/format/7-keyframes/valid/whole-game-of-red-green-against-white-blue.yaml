title: A whole game of red-green against white-blue
why: Every step, priority, mana ability and combat of a game is on record with no gap, so any drift in the state shows at a keyframe or snapshot.
requirements: [keyframe-matches-state, snapshot-matches-stack, pool-holds-mana, result-follows-ending]
expect: valid
