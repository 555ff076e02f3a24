title: A spell resolves and the land that paid for it is still untapped
why: The resolve line closes the window before the record stops.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Forest, Llanowar Elves]
expect: invalid
lines: [30-34]
twin: 0006/2-costs/valid/land-is-tapped-before-its-spell-resolves
