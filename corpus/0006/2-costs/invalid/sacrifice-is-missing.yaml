title: Lotus Petal is tapped but never sacrificed
why: One part of the cost is recorded and the other is not.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Lotus Petal]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/lotus-petal-is-tapped-and-sacrificed
