title: An ability that quotes its source's whole text is paid one mana
why: The payment fits the second line, so the first line's cost is not taken for this ability's.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{C}'}
  objects:
    '#4': {paid: '{C}'}
