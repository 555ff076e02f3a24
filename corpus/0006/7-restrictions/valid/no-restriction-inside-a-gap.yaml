title: Restricted mana is unmarked in a stretch marked incomplete
why: The decision's requirements are not judged from an incomplete line to the next keyframe.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}{C}{C}'}
