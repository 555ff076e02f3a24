title: A mana ability has a cost line and no payment
why: The cost line gives the total, and a mana ability owes it like any other object.
requirements: [pay-total]
rules: [601.2f, 601.2h]
cards: [Graven Cairns, Nature's Revolt, Oppressive Rays, Sol Ring, Swamp]
expect: invalid
lines: [46-51]
twin: 0033/2-cost-values/valid/mana-ability-with-a-cost-line
