title: Forge Anew makes an equip free
why: Once another cost is chosen, the text no longer gives the total.
requirements: [pay-total]
rules: ['118.9', 601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: ''}
  objects:
    '#4': {paid: ''}
