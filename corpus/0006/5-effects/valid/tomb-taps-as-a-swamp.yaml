title: Ancient Tomb adds {B} under Urborg, with its printed text and no damage
why: The ability that was used is the granted one, which a whole-card text cannot show.
requirements: [mana-damage-recorded]
rules: [120.3a, '119.3']
expect: valid
replay:
- line: 32
  life: {PlayerA: 20}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{B}'}
