title: A source that starts the turn tapped is tapped for mana
why: The keyframe shows Sol Ring tapped, so it cannot pay {T}.
requirements: [mana-cost-is-payable]
rules: ['118.3']
expect: invalid
lines: [28]
check: 12
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
