title: Simian Spirit Guide is exiled from a hand that it is not in
why: The card is in the graveyard, where it cannot pay this cost.
requirements: [mana-cost-is-payable]
rules: ['118.3']
expect: invalid
lines: [28]
check: 9
twin: 0006/2-costs/valid/spirit-guide-is-exiled-from-hand
