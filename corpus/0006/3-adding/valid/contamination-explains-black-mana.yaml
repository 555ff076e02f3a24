title: A Forest adds {B} under the opponent's Contamination
why: No replacement is written, but the game holds a card that changes what lands add.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{B}'}
