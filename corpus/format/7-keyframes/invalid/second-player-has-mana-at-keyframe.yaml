title: The second player has mana at a keyframe
why: Mana that was added and never paid is still in the pool.
requirements: [keyframe-matches-state]
expect: invalid
lines: [38]
check: 7
twin: format/7-keyframes/valid/paid-mana-leaves-pool-before-keyframe
