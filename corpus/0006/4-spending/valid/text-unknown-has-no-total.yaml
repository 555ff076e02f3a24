title: An ability with unknown text is paid one mana
why: With neither text nor a cost line there is no total, which is not the same as a total of zero.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{C}'}
  objects:
    '#4': {paid: '{C}'}
