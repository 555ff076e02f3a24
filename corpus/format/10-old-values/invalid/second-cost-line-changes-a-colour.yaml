title: A second cost line starts from the same amount in another colour
why: Costs are compared symbol for symbol and not by their total.
requirements: [cost-chain]
expect: invalid
lines: [35]
check: 10
twin: format/10-old-values/valid/two-increases-in-a-row
