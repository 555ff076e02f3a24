title: Ashnod's Altar is activated twice for one creature
why: The first activation's sacrifice does not pay for the second.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Ashnod's Altar, Grizzly Bears, Ornithopter]
expect: invalid
lines: [34-36]
twin: 0006/2-costs/valid/ashnods-altar-sacrifices-two-creatures
