title: Life for mana is paid from a total that the player does not have
why: The player is at 20, so the payment starts there.
requirements: [mana-cost-is-payable]
rules: ['118.3']
expect: invalid
lines: [29]
check: 10
twin: 0006/2-costs/valid/mana-confluence-takes-life-as-a-cost
