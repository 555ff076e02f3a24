title: Chromatic Orrery's colourless mana pays a black activation cost
why: The pay line names the mana as it really is. The amount is right, and the Orrery explains the colour.
requirements: [pay-colors, pay-total]
rules: [601.2f, 601.2h, 602.2b, 609.4b]
not_oracle: ['Erebos, God of the Dead']
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{C}{C}{C}'}
  objects:
    '#4': {paid: '{C}{C}', life_paid: 2}
