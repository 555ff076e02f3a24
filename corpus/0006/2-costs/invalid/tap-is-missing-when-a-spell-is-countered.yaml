title: A countered line comes and a mana ability's source is still untapped
why: The countered line closes the window of an ability activated in mid-resolution.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Forest, Island, Mana Leak, Ornithopter]
expect: invalid
lines: [47-49]
twin: 0006/2-costs/valid/land-is-tapped-while-a-spell-resolves
