title: Graven Cairns's cost line starts at {1}{B}
why: The mana ability's cost as announced is {B} alone.
requirements: [first-cost-matches-ability]
rules: [601.2f, 602.2b]
cards: [Graven Cairns, Nature's Revolt, Oppressive Rays, Sol Ring, Swamp]
expect: invalid
lines: [46-52]
twin: 0033/2-cost-values/valid/mana-ability-with-a-cost-line
