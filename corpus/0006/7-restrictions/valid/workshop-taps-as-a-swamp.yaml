title: Mishra's Workshop adds unrestricted {B} under Urborg, with its printed text
why: The restriction in the text belongs to an ability that was not used.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{B}'}
