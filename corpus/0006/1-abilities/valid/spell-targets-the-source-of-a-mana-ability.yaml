title: A spell targets the creature that made its mana
why: The target line stands in the mana ability's window and names its source, yet the ability neither has a target nor
  is one.
requirements: [mana-ability-no-targets]
rules: [605.1a, 605.3b]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#2': {paid: '{G}'}
