title: A keyframe replaces a player's counters
why: Listed counters are set, and unlisted ones are gone.
requirements: [keyframe-matches-state]
expect: valid
