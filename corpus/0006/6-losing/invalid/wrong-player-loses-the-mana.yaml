title: The active player loses mana that is in the opponent's pool
why: Pools are separate, and PlayerA's is empty.
requirements: [lose-only-unspent]
rules: ['106.4']
expect: invalid
lines: [34]
check: 11
twin: 0006/6-losing/valid/nonactive-player-loses-mana
