title: A mana ability that costs {0} has no cost lines
why: No mana is spent, and a pay line cannot be empty.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 29
  pools: {PlayerA: '{U}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{U}'}
      paid: ''
