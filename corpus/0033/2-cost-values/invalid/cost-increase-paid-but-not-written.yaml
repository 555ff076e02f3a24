title: Dismember pays Thalia's extra mana with no cost line
why: With no cost line the total is the announced {1}, so two mana exceeds it. Thalia's increase counts only if a line
  records it, and no tag waives costs.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: invalid
lines: [31-40]
twin: 0033/2-cost-values/valid/dismember-with-life-under-thalia
