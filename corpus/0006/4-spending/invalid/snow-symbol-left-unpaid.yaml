title: Arcum's Astrolabe under Thalia is paid with one mana
why: One mana cannot meet both the snow symbol and the tax.
requirements: [cost-line-paid]
rules: [107.4h, 601.2f, 601.2h]
expect: invalid
lines: [33-42]
twin: 0006/4-spending/valid/astrolabe-tax-paid-with-plain-mana
