title: Dismember cast again starts from its earlier total
why: A new cast has a new first old value, which must be the cost as now announced.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: [Dismember]
expect: invalid
lines: [79-85]
twin: 0033/2-cost-values/valid/second-cast-starts-a-new-chain
