title: A painland's damage is prevented and no life is lost
why: The prevented line is the damage that the text promises, and no life line follows it.
requirements: [mana-damage-recorded, mana-damage-cause]
rules: ['119.3', 120.2b, 120.3a, '615.1']
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20, PlayerB: 20}
