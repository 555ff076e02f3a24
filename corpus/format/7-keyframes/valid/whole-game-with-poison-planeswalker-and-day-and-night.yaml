title: A whole game with poison, a planeswalker, and day and night
why: Counters, faces, control and library positions change over many turns with no gap, and mana is made before each cast.
requirements: [keyframe-matches-state, snapshot-matches-stack, pool-holds-mana, result-follows-ending]
expect: valid
