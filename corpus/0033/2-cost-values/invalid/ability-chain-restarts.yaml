title: The second increase to an ability's announced cost starts from {0} again
why: An ability's cost lines must join up as a spell's do.
requirements: [announced-cost-chain]
rules: [601.2f]
expect: invalid
lines: [38]
check: 10
twin: 0033/2-cost-values/valid/ability-chain-starts-at-zero
