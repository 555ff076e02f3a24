title: Dismember's first cost value loses its printed {1}
why: Only the symbols announced as life are left out. The generic part of the printed cost stays.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: [Dismember]
expect: invalid
lines: [31-41]
twin: 0033/2-cost-values/valid/dismember-with-life-under-thalia
