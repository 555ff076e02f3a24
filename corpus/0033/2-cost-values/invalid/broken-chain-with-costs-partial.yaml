title: An announced cost's chain breaks in a record with partial costs
why: The costs family waives no numbered check, so the cost lines that are written must still join up.
requirements: [announced-cost-chain]
rules: [601.2f]
expect: invalid
lines: [41]
check: 10
twin: 0033/2-cost-values/valid/dismember-with-life-under-both
