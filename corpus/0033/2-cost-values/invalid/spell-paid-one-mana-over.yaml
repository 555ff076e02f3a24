title: Dismember announced as {1}{B}{B} is paid with four mana
why: Spare mana stays in the pool. It cannot be added to a payment.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: invalid
lines: [37-51]
twin: 0033/2-cost-values/valid/dismember-is-paid-as-announced
