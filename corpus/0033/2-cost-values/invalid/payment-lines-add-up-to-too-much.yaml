title: Three pay lines for Kitchen Finks add up to four mana
why: No line is too large alone, but together they exceed the announced cost.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Kitchen Finks]
expect: invalid
lines: [33-48]
twin: 0033/2-cost-values/valid/payment-in-several-lines
