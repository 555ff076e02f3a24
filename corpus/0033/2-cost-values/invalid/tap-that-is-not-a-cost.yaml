title: An artifact's tap is caused by Dismember and not by its cost
why: Only a line caused by the spell's cost can make up for missing mana.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: invalid
lines: [37-52]
twin: 0033/2-cost-values/valid/improvise-covers-the-generic
