title: Lotus Petal is sacrificed but never tapped
why: The tap must be recorded although the permanent leaves the battlefield at once.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Lotus Petal]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/lotus-petal-is-tapped-and-sacrificed
