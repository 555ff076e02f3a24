title: Tamiyo's three-part symbol is paid with 1 life
why: Announcing life for a hybrid Phyrexian symbol also costs 2.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: invalid
lines: [33-46]
twin: 0033/3-life/valid/hybrid-phyrexian-costs-two-life
