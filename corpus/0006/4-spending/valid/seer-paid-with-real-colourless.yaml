title: Thought-Knot Seer beside Chromatic Orrery is paid with one real colourless mana
why: The Orrery lets mana act as any colour, and colourless is not one, so the payment shows a true colourless mana.
requirements: [pay-from-pool, pay-colors]
rules: ['106.4', 107.4c, 118.3a]
report: https://github.com/magefree/mage/issues/12405
expect: valid
replay:
- line: 50
  pools: {PlayerA: ''}
  objects:
    '#5': {paid: '{G}{G}{G}{C}'}
