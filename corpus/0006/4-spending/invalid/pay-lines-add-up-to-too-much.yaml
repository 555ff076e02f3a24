title: Two pay lines together exceed the total cost
why: The second line alone would be right, but the sum is what counts.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [33-44]
twin: 0006/4-spending/valid/several-pay-lines
