title: One Forest pays for two abilities
why: The first activation left it tapped, so it cannot pay {T} again.
requirements: [mana-cost-is-payable]
rules: ['118.3']
expect: invalid
lines: [36]
check: 12
twin: 0006/2-costs/valid/two-lands-pay-for-their-own-abilities
