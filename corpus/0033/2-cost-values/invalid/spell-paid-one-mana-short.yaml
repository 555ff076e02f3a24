title: Dismember pays for its symbols and not for its {1}
why: The announced cost is three mana, and nothing else is paid that could stand in for the third.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: invalid
lines: [37-51]
twin: 0033/2-cost-values/valid/dismember-is-paid-as-announced
