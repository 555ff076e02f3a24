title: Dismember paid with life starts at {2} under Trinisphere alone
why: The final total is right, but the first old value must be the announced {1}.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: [Dismember]
expect: invalid
lines: [35-48]
twin: 0033/2-cost-values/valid/dismember-with-life-under-trinisphere
