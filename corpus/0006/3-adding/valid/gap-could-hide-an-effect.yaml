title: A Forest adds {B} after a gap, in a record that has only some effects
why: An effect may have begun in the gap, and no keyframe has to list it.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 38
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{B}'}
