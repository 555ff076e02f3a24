title: Emptiness announces {W} twice and its cost holds one
why: Each announcement needs its own symbol in the first old value.
requirements: [first-cost-has-payments]
rules: [601.2f]
expect: invalid
lines: [35-50]
twin: 0033/2-cost-values/valid/evoke-cost-is-the-first-value
