title: A keyframe lists an effect in a record with partial libraries
why: The waiver sets aside entries by their zone. An effect's entry has no zone, and is compared as usual.
requirements: [keyframe-matches-state]
expect: valid
