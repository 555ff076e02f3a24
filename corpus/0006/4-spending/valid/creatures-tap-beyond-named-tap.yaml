title: A creature taps in place of one of Heirloom Epic's four mana
why: The cost names one tap. A second one is not named, so it may make up for mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 43
  pools: {PlayerA: ''}
  objects:
    '#7': {paid: '{G}{C}{C}'}
