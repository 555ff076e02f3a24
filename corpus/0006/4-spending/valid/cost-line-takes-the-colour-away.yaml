title: Containment Priest is paid {C} once Edgewalker has taken off its {W}
why: The printed colour is not due when the last cost value lacks it.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
expect: valid
replay:
- line: 37
  objects:
    '#1': {paid: '{C}'}
