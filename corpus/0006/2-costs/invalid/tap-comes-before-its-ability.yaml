title: A mana source is tapped before its ability is created
why: An ability is announced before it is paid for, so its ID does not exist yet on the tap line.
requirements: [mana-cost-has-cause]
rules: [602.2b]
expect: invalid
lines: [27]
check: 5
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
