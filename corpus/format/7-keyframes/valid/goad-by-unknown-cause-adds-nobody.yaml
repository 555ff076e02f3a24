title: Goad by an unknown cause adds nobody
why: The record does not know what goaded the creature, and a question mark names no player.
requirements: [keyframe-matches-state]
expect: valid
