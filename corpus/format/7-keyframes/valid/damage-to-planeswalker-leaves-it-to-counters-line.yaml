title: Damage to a planeswalker leaves it to the counters line
why: Only the counters line changes loyalty.
requirements: [keyframe-matches-state]
expect: valid
