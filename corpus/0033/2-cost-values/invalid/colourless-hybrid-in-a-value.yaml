title: Morophon's reduction starts from Ulalek's printed symbols
why: A colourless hybrid symbol cannot stand in a cost value either.
requirements: [cost-has-no-split-symbols]
rules: [601.2f]
expect: invalid
lines: [35]
check: 1
twin: 0033/2-cost-values/valid/ulalek-is-free-with-morophon
