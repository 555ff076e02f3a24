title: A mana ability damages a creature just before life is paid
why: The damage was not dealt to the player, so the loss of life that follows has its own cause.
requirements: [mana-damage-life-cause]
rules: [120.3a]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3': {life_paid: 2}
    '#4': {life_paid: 0}
