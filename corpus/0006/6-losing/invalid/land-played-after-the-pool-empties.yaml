title: A land is played after the other player's pool has emptied
why: The step ends for both players at once, whichever of them lost mana.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: invalid
lines: [33, 34]
twin: 0006/6-losing/valid/nonactive-player-loses-mana
