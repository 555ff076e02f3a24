title: One mana is paid for a cost reduced to zero
why: A total of zero is still a total, and any payment exceeds it.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [38-41]
twin: 0006/4-spending/valid/cost-reduced-to-zero
