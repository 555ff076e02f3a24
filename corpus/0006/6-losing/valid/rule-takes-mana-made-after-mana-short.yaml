title: Mana made after Mana Short has resolved is lost to the rule
why: The spell empties the pool once. Later mana floats and is lost in the usual way.
requirements: [lose-cause]
rules: ['106.4']
expect: valid
replay:
- line: 75
  pools: {PlayerA: '{R}', PlayerB: ''}
- line: 76
  pools: {PlayerA: '', PlayerB: ''}
