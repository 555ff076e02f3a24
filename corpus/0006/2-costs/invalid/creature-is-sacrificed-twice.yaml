title: One creature is sacrificed to Ashnod's Altar twice
why: It is in the graveyard after the first activation, and cannot leave the battlefield again.
requirements: [mana-cost-is-payable]
rules: ['118.3']
expect: invalid
lines: [35]
check: 9
twin: 0006/2-costs/valid/ashnods-altar-sacrifices-two-creatures
