title: Llanowar Wastes adds {B} under Urborg, with its printed text and no damage
why: The printed ability could add {B} too, with damage. The granted one adds it with none.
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
