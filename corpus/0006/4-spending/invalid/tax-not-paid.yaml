title: Lightning Bolt under Thalia is paid with one mana
why: The payment is one short of the total cost.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [33-43]
twin: 0006/4-spending/valid/taxed-spell-paid-exactly
