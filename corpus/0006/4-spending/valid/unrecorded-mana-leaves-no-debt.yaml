title: Mana is added after a payment with mana that the record never added
why: A pool never goes below zero, so all of the later mana is in it.
requirements: [pay-from-pool]
rules: ['106.4']
expect: valid
replay:
- line: 39
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#1': {paid: '{G}'}
