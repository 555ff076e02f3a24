title: A spell's only payment is in a variation
why: A hypothetical payment does not meet the real cost.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [33-47]
twin: 0006/4-spending/valid/variation-between-cast-and-target
