title: Shivan Dragon's ability is paid {R}
why: The colours of an activation cost come from the text.
requirements: [pay-colors]
rules: ['107.4', 601.2h, 602.2b]
expect: valid
replay:
- line: 34
  objects:
    '#3': {paid: '{R}'}
