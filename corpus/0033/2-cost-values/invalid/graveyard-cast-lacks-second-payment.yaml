title: Kitchen Finks cast from the graveyard leaves its announced {W} out of the cost
why: Every announcement counts, the last as much as the first, from whatever zone the spell is cast.
requirements: [first-cost-has-payments]
rules: [601.2f]
expect: invalid
lines: [37-51]
twin: 0033/2-cost-values/valid/graveyard-cast-holds-its-payments
