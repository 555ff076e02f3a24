title: A spell fizzles and the land that paid for it is still untapped
why: The fizzle line closes the window before the record stops.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Ashnod's Altar, Lightning Bolt, Mountain, Ornithopter]
expect: invalid
lines: [34-42]
twin: 0006/2-costs/valid/target-is-sacrificed-for-mana-in-response
