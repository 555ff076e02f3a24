title: Thalia's cost line is missing before Trinisphere's
why: The first line written starts at {2}, but Dismember was announced as {1}, and the record claims complete costs.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: [Dismember]
expect: invalid
lines: [35-48]
twin: 0033/2-cost-values/valid/dismember-with-life-under-both
