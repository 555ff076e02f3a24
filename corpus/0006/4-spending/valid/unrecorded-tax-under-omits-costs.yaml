title: A record that omits costs pays more than an ability's text asks
why: The cost line that would explain the amount is never written, so the amount is not judged.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 44
  pools: {PlayerA: ''}
  objects:
    '#7': {paid: '{G}{C}{C}'}
