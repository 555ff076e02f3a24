title: A payment lacks its cost cause in a record that omits costs
why: The costs tag does not change what may cause a pay line.
requirements: [pay-cause]
rules: [601.2h]
expect: invalid
lines: [33-35]
twin: 0006/4-spending/valid/hybrid-spell-paid-under-omits-costs
