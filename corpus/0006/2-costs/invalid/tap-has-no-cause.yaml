title: A mana source is tapped with no cause
why: A bare tap does not say which ability it paid for.
requirements: [mana-cost-has-cause]
rules: [602.2b]
expect: invalid
lines: [28]
check: 5
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
