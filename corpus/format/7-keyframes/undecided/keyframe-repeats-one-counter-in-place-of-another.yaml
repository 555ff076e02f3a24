title: A keyframe repeats one counter in place of another
why: One of the player's counters is missing, but the public validator accepts the entry, since the number of counters is right and each count is true.
requirements: [keyframe-matches-state]
expect: undecided
question: May a player entry list one counter twice and leave another out?
