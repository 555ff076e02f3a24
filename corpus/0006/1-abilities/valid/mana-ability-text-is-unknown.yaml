title: A mana ability's text is a question mark
why: A writer that does not know the wording writes ? in its place; the ID and the source still tie the mana to the Forest.
requirements: [mana-ability-identified]
rules: ['605.1']
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
