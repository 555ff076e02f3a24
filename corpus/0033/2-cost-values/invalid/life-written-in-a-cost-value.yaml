title: A cost value lists the announced life beside the mana
why: A cost value holds mana symbols only. The life has its own line.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [35]
check: 1
twin: 0033/2-cost-values/valid/dismember-with-life-under-thalia
