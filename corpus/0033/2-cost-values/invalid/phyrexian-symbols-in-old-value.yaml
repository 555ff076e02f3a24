title: A cost line starts from Dismember's printed cost
why: The old value is already the announced cost, so it cannot hold a Phyrexian symbol even when the new value has none.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [35]
check: 1
twin: 0033/2-cost-values/valid/dismember-with-life-under-thalia
