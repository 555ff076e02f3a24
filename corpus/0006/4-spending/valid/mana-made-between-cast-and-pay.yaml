title: Mana is made between the cast and the payment
why: The pool may be empty when the spell is announced, as long as the mana is there by the pay line.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a, 601.2g]
expect: valid
replay:
- line: 29
  pools: {PlayerA: ''}
- line: 32
  pools: {PlayerA: '{G}'}
- line: 33
  pools: {PlayerA: ''}
  objects:
    '#2': {paid: '{G}'}
