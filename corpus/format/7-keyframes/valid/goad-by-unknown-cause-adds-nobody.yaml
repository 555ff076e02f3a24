title: Goad by an unknown cause adds nobody
why: A question mark names no player.
requirements: [keyframe-matches-state]
expect: valid
