title: The opponent pays {1} for Rhystic Cave, which adds nothing
why: The payment is asked for by the effect, so it is no excess over a cost of {T}, and no add line is due.
requirements: [add-matches-text, pay-total]
rules: ['106.3', '106.4', 601.2f, 601.2h, '118.12']
expect: valid
replay:
- line: 36
  objects:
    '#3':
      added: []
      paid: '{C}'
  pools: {PlayerA: '', PlayerB: '{C}'}
