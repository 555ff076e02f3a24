title: Simian Spirit Guide is exiled from a hand of two cards
why: The card that is exiled is the ability's own source.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{R}', PlayerB: ''}
  objects:
    '#3': {source: '#1'}
