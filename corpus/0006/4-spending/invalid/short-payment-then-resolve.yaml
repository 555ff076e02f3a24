title: A spell resolves straight after a short payment
why: The amount is judged even though no priority line ever comes.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [34-44]
twin: 0006/4-spending/valid/paid-then-resolves-without-priority
