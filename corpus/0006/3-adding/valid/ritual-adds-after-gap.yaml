title: Dark Ritual adds mana after a gap that hides its resolve line
why: Causes of mana are not judged between an incomplete line and the next keyframe.
requirements: [add-event-form, add-cause]
rules: ['106.1', '106.3', '107.4']
expect: valid
replay:
- line: 43
  pools: {PlayerA: '{B}{B}{B}'}
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{B}{B}{B}'}
