title: A keyframe makes a sideboard card a companion
why: The reveal was before the record starts, so the mark comes from the entry.
requirements: [keyframe-matches-state]
expect: valid
