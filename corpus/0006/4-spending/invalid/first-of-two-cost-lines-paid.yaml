title: A payment matches the first of two cost lines
why: The value after the first change is not yet the total.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [35-46]
twin: 0006/4-spending/valid/last-of-two-cost-lines-paid
