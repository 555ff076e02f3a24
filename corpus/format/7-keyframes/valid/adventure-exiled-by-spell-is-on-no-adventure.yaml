title: An Adventure exiled by a spell is on no adventure
why: The cause of the move is not the resolve rule.
requirements: [keyframe-matches-state]
expect: valid
