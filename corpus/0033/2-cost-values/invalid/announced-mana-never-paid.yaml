title: The second player announces {R} for Gut Shot and pays nothing
why: An announcement of mana is a debt. With no payment at all it falls short.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Gut Shot]
expect: invalid
lines: [32-38]
twin: 0033/2-cost-values/valid/opponent-pays-announced-red
