title: Bonesplitter's equip is paid with one mana
why: The cost starts after the parenthesis, so the keyword's own symbol is not counted a second time.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '{C}'}
  objects:
    '#5': {paid: '{C}'}
