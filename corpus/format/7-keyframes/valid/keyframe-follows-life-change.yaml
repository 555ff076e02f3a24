title: A keyframe follows a life change
why: The life line sets the total, the damage line changes nothing, and the spell is in the graveyard.
requirements: [keyframe-matches-state]
expect: valid
