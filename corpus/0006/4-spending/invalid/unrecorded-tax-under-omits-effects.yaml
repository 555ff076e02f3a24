title: A record that omits only effects pays more than an ability's text asks
why: A change of cost belongs to the costs family, so its line is still due.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: invalid
lines: [40-44]
twin: 0006/4-spending/valid/unrecorded-tax-under-omits-costs
