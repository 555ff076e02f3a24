title: Emptiness's evoke cost forgets its announced colours
why: The amount is right, but {2} does not hold the two {W} that were announced.
requirements: [first-cost-has-payments]
rules: [601.2f]
report: https://github.com/phase-rs/phase/issues/5943
expect: invalid
lines: [35-50]
twin: 0033/2-cost-values/valid/evoke-cost-is-the-first-value
