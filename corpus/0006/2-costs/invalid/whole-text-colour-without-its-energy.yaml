title: Aether Hub's whole text stands over red mana and a tap alone
why: The tap fits the colourless ability and the mana fits the other. The record has to fit one of them in full.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Aether Hub]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/hub-pays-energy
