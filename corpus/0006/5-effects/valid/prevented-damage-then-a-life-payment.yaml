title: A life payment directly follows a painland's prevented damage
why: Prevented damage takes no life, so the loss on the next line is free to have another cause.
requirements: [mana-damage-life-cause]
rules: [120.3a, '615.1']
expect: valid
replay:
- line: 39
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 18, PlayerB: 20}
  objects:
    '#2': {life_paid: 2}
