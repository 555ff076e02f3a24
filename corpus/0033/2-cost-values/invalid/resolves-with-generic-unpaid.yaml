title: Dismember resolves with its {1} unpaid in a record that omits priority
why: With no priority lines, the resolution ends the time for paying. The priority family does not waive the amount.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: invalid
lines: [32-40]
twin: 0033/2-cost-values/valid/life-symbols-need-no-mana
