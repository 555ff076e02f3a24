title: Force Spike's demand is paid by the resolve rule
why: A payment made during a resolution is still a cost, not the work of a rule.
requirements: [pay-cause]
rules: ['118.12', 601.2h]
expect: invalid
lines: [75]
twin: 0006/4-spending/valid/unless-paid-to-resolving-spell
