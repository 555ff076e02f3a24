title: A card put second pushes down from that place
why: The top card stays; those at top 2 and deeper go one further; the far bottom stays.
requirements: [keyframe-matches-state]
expect: valid
