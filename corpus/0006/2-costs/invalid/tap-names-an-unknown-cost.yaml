title: A mana source is tapped for the cost of an unknown ID
why: 'No object #3 exists whose cost the tap could pay.'
requirements: [mana-cost-has-cause]
rules: [602.2b]
expect: invalid
lines: [28]
check: 5
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
