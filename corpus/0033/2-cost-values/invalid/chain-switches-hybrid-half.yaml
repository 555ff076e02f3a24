title: A second cost line turns an announced {W} into {G}
why: The choice is fixed before the cost is changed, so a later line cannot start from the other colour.
requirements: [announced-cost-chain]
rules: [601.2f]
expect: invalid
lines: [43]
check: 10
twin: 0033/2-cost-values/valid/announced-colours-carry-through-the-chain
