title: A cost line keeps Tamiyo's three-part symbol
why: A hybrid Phyrexian symbol is barred from cost values like the two-part ones.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [39]
check: 1
twin: 0033/2-cost-values/valid/plain-colours-stay-in-the-cost
