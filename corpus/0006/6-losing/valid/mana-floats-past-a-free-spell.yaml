title: Mana floats past a free spell and is lost afterwards
why: Casting and resolving a spell leave the pool alone.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{G}', PlayerB: ''}
- line: 36
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2': {paid: ''}
