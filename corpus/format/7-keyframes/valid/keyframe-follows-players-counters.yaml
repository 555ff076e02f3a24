title: A keyframe follows a player's counters
why: A counters line sets one count and leaves the others.
requirements: [keyframe-matches-state]
expect: valid
