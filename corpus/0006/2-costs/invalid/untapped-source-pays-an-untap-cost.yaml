title: An untapped Pili-Pala is untapped for mana
why: Only a tapped permanent can pay {Q}.
requirements: [mana-cost-is-payable]
rules: ['118.3']
expect: invalid
lines: [34]
check: 12
twin: 0006/2-costs/valid/pili-pala-is-untapped-as-a-cost
