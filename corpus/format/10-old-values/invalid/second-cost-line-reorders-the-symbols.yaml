title: A second cost line starts from the same symbols in another order
why: The old value repeats the previous new value symbol for symbol.
requirements: [cost-chain]
expect: invalid
lines: [35]
check: 10
twin: format/10-old-values/valid/two-increases-in-a-row
