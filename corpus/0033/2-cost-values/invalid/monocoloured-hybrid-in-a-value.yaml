title: Flame Javelin's cost line starts from its {2/R} symbols
why: A symbol with a number in it is still a hybrid symbol.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [40]
check: 1
twin: 0033/2-cost-values/valid/two-generic-payments-add-up
