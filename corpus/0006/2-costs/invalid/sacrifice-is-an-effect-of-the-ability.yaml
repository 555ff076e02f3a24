title: Lotus Petal's sacrifice is recorded as its ability's effect
why: The sacrifice stands before the colon, so it is a cost.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Lotus Petal]
expect: invalid
lines: [27-31]
twin: 0006/2-costs/valid/lotus-petal-is-tapped-and-sacrificed
