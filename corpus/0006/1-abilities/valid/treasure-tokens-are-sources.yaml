title: A mana ability keeps its source after that token has ceased to exist
why: Each Treasure exists when its ability is created, and the link still holds once the token is gone.
requirements: [mana-ability-identified]
rules: ['605.1', '113.7']
expect: valid
replay:
- line: 38
  pools: {PlayerA: '{U}{R}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
    '#4':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{U}'}
