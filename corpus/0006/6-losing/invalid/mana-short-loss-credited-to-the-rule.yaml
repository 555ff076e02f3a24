title: The mana taken by Mana Short is credited to the empty-pool rule
why: That rule acts only as a step ends, and this step goes on.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: invalid
lines: [64, 66-69]
twin: 0006/6-losing/valid/mana-short-empties-a-pool
