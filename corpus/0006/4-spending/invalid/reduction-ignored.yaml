title: A reduced spell is paid at its old cost
why: Once the cost is reduced, the old value is too much.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [39-42]
twin: 0006/4-spending/valid/reduced-cost-paid
