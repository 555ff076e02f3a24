title: Mardu Scout is paid {R}{G} with no word of dash
why: The amount is that of the printed {R}{R}, and the card has a cost that needs only one {R}.
requirements: [pay-colors]
rules: ['107.4', 601.2h, 702.109a]
expect: valid
replay:
- line: 41
  objects:
    '#1': {paid: '{R}{G}'}
