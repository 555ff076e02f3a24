title: A drawn card's known position comes first
why: A card drawn from the bottom leaves from there, not from top 1.
requirements: [keyframe-matches-state, draws-take-top-card]
expect: valid
