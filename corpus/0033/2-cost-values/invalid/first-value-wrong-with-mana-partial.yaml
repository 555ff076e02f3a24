title: Dismember's first cost value is wrong in a record with partial mana
why: The mana family waives the amount paid. It does not waive the values on a cost line.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: [Dismember]
expect: invalid
lines: [36-49]
twin: 0033/2-cost-values/valid/dismember-with-life-under-trinisphere
