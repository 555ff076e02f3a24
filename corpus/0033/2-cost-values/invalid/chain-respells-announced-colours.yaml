title: A second cost line swaps the order of the announced colours
why: Unlike the first old value, a later one must match the previous line symbol for symbol.
requirements: [announced-cost-chain]
rules: [601.2f]
expect: invalid
lines: [43]
check: 10
twin: 0033/2-cost-values/valid/announced-colours-carry-through-the-chain
