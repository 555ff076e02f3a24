title: Eldrazi Temple's first ability adds unrestricted mana
why: The restriction belongs to the land's other ability, not to the land.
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
