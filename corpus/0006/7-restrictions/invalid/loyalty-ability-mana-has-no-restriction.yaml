title: Lukka's loyalty ability adds its mana with no restriction
why: The requirement covers any ability whose text restricts its mana, not only mana abilities.
requirements: [restriction-recorded]
rules: ['106.6']
cards: [Grizzly Bears, 'Lukka, Bound to Ruin']
expect: invalid
lines: [29, 39-41]
twin: 0006/7-restrictions/valid/loyalty-ability-adds-restricted-mana
