title: Trinisphere's line starts again from Dismember's announced cost
why: Thalia has already made the cost {2}, so the next change starts from {2}.
requirements: [announced-cost-chain]
rules: [601.2f]
expect: invalid
lines: [40]
check: 10
twin: 0033/2-cost-values/valid/dismember-with-life-under-both
