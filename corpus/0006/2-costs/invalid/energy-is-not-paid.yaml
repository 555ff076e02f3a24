title: Aether Hub makes red mana and no energy is paid
why: '{E} is not mana, but it is a cost that needs a line.'
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Aether Hub]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/hub-pays-energy
