title: Lightning Bolt under Thalia is paid with three mana
why: The payment is one more than the total cost; spare mana stays in the pool.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [33-43]
twin: 0006/4-spending/valid/taxed-spell-paid-exactly
