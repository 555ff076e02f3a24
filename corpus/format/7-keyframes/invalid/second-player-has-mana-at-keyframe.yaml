title: The second player has mana at a keyframe
why: Mana that was added and never paid or lost is still in the pool.
requirements: [keyframe-matches-state]
expect: invalid
lines: [31]
check: 7
twin: format/7-keyframes/valid/second-player-loses-mana-before-keyframe
