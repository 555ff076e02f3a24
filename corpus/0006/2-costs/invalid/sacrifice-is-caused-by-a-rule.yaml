title: Lotus Petal's sacrifice is put down to a state-based action
why: A rule cause hides that the move paid for the mana.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Lotus Petal]
expect: invalid
lines: [27-31]
twin: 0006/2-costs/valid/lotus-petal-is-tapped-and-sacrificed
