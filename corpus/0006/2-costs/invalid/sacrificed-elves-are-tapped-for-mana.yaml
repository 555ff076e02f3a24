title: Llanowar Elves are sacrificed to Ashnod's Altar and then tapped for mana
why: The second cost is in a window of its own, and the creature is still gone.
requirements: [cost-tap-on-battlefield]
rules: ['118.10', '118.3']
expect: invalid
lines: [32-35]
twin: 0006/2-costs/valid/elves-are-tapped-and-then-sacrificed
