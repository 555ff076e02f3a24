title: Containment Priest is paid {C}{C}{C} after the one cost line that was recorded
why: Edgewalker took off the {W} and Trinisphere raised the rest. Where costs are partial, the last line need not be the
  total.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
expect: valid
replay:
- line: 42
  objects:
    '#1': {paid: '{C}{C}{C}'}
