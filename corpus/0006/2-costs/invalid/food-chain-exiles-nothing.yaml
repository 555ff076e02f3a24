title: Food Chain makes mana with no creature exiled
why: The X is in the effect alone, so the cost is always one creature.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Food Chain, Grizzly Bears]
expect: invalid
twin: 0006/2-costs/valid/food-chain-exiles-a-creature
lines: [29-31]
