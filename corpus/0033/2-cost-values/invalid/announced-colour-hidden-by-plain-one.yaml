title: Tamiyo announces {G} and her cost shows only the printed {G}
why: The value holds a {G}, but the printed cost shows that there should be two.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: ['Tamiyo, Compleated Sage']
expect: invalid
lines: [37-53]
twin: 0033/2-cost-values/valid/plain-colours-stay-in-the-cost
