title: An adventure exiled by an unknown cause is on no adventure
why: Only the resolve rule starts an adventure, and a question mark does not stand in for it.
requirements: [keyframe-matches-state]
expect: valid
