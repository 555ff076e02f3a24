title: Agent of Stromgald turns {R} into {B}
why: The payment has the colour of the cost, and the add line that of the effect.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
expect: valid
replay:
- line: 35
  objects:
    '#4':
      paid: '{R}'
      added:
      - {player: PlayerA, mana: '{B}'}
