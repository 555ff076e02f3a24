title: Flame Javelin's old value lists its payments one by one
why: A cost value has at most one generic number, and it comes first.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [40]
check: 1
twin: 0033/2-cost-values/valid/two-generic-payments-add-up
