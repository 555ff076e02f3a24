title: Tamiyo's plain {U} is dropped along with the symbol paid with life
why: Life replaces the Phyrexian symbol alone. The printed {U} is still owed.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: ['Tamiyo, Compleated Sage']
expect: invalid
lines: [37-54]
twin: 0033/2-cost-values/valid/plain-colours-stay-in-the-cost
