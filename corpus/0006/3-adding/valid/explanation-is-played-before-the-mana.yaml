title: Urborg is played, and then a Forest adds {B}
why: The card is held from the line that takes it out of the hand.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 33
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{B}'}
