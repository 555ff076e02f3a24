title: Conversion Apparatus takes one energy of the three that it costs
why: A line of the right kind is there, but it pays only a part.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Conversion Apparatus]
expect: invalid
twin: 0006/2-costs/valid/apparatus-pays-three-energy
lines: [27-31]
