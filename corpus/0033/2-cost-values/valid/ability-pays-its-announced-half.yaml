title: Fetid Heath announces {B} and is paid {B}
why: A mana ability pays the half that it announces.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h, 602.2b]
expect: valid
replay:
- line: 37
  objects:
    '#4':
      paid: '{B}'
      added:
      - {player: PlayerA, mana: '{W}{W}'}
