title: A Powerstone token marks its mana, and the ability that made it marks nothing
why: The first ability only quotes the restriction and adds no mana. The token's own ability has it as its text.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 51
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#9':
      source: '#6'
      added:
      - {player: PlayerA, mana: '{C}', restriction: not for nonartifact spells}
    '#5':
      added: []
