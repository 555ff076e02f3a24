title: A cost line keeps Dismember's Phyrexian symbols on both sides
why: This is the notation that the decision rejects. Thalia never applies to a cost whose symbols are still open.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [35]
check: 1
twin: 0033/2-cost-values/valid/dismember-with-life-under-thalia
