title: Eldrazi Temple's whole two-line text stands on its unrestricted ability
why: A text of several lines does not say which ability was used, so the restriction on its second line is not owed.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}'}
