title: A record in the style of MTGO's recorder dashes Mardu Scout
why: After a choose cost line, the colours of the printed cost are not due either.
requirements: [pay-colors, spell-cost-paid]
rules: ['107.4', 601.2h, 601.2f, 702.109a]
expect: valid
replay:
- line: 40
  objects:
    '#1': {paid: '{R}{G}'}
