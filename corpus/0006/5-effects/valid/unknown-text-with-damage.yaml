title: A mana ability of unknown text deals damage
why: A writer that lacks the ability's text can still record its damage and the loss of life.
requirements: [mana-damage-cause, mana-damage-life-cause]
rules: [120.2b, 120.3a]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{R}', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#3': {source: '#1', life_paid: 0}
