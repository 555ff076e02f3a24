title: A Forest adds {B} in the same turn as a gap
why: An effect may have begun in the gap, and last until the turn ends.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 37
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{B}'}
