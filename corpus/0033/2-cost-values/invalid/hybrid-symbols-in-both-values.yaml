title: A cost line keeps Kitchen Finks's hybrid symbols
why: Writing the hybrid cost and leaving the colours to the payment is the alternative that the decision rejects.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [40]
check: 1
twin: 0033/2-cost-values/valid/colours-in-another-order
