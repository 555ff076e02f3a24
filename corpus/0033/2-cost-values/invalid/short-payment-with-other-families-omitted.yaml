title: Dismember is paid short in a record that omits damage, library and effects
why: Only the mana and costs families waive the amount paid.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: invalid
lines: [38-52]
twin: 0033/2-cost-values/valid/dismember-is-paid-as-announced
