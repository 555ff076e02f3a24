title: The nonactive player pays for Counterspell on top of a paid spell
why: Each cast has a payment of its own.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 51
  objects:
    '#3': {paid: '{U}{U}'}
    '#1': {paid: '{R}'}
