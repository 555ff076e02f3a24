title: Life paid for mana has no cause
why: Nothing would explain the drop from 20 to 19.
requirements: [mana-cost-has-cause]
rules: [602.2b]
expect: invalid
lines: [29]
check: 5
twin: 0006/2-costs/valid/mana-confluence-takes-life-as-a-cost
