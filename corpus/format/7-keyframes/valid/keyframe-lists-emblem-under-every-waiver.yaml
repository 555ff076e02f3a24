title: A keyframe lists an emblem under every waiver
why: The waivers leave emblems, players and library sizes to be compared.
requirements: [keyframe-matches-state]
expect: valid
